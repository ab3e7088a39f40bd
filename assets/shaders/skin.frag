VARYING vec4 lit;
VARYING vec3 shaded;
VARYING vec3 laid;
VARYING vec2 spot;

const int bare = 0;
const int textured = 1;
const int cutout = 2;
const int surface = @surface@;

vec3 finished(vec3 colour)
{
    vec4 texel = surface == bare ? vec4(1.0) : texture(picture, spot);
    if (surface == cutout && texel.a < 0.5)
        discard;
    return colour * texel.rgb + laid;
}

@output@
