VARYING vec4 lit;
VARYING vec3 shaded;

vec3 finished(vec3 colour)
{
    return colour;
}

@output@
