// A designer's model. COLOR.a is how much it lights itself.
VARYING vec4 lit;
VARYING vec3 shaded;
VARYING vec3 laid;
VARYING vec2 spot;

@lighting@

void MAIN()
{
    vec3 place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vec3 facing = normalize(NORMAL_MATRIX * NORMAL);
    vec3 fill;
    vec3 key;
    lightSolid(place, facing, CAMERA_POSITION, 0.0, fill, key);
    fill += 0.12; // Most models are painted for daylight.

    vec4 tint = tints[0];
    vec3 colour = COLOR.rgb * (1.0 - tint.a) * mix(vec3(1.0), dye.rgb * 1.2, dye.a);
    lit = vec4(colour * mix(sqrt(fill + key), vec3(1.0), COLOR.a), 1.0);
    shaded = colour * mix(sqrt(fill), vec3(1.0), COLOR.a);
    laid = tint.rgb * tint.a + outline.rgb * outline.a * edgeOf(place, facing, CAMERA_POSITION);
    spot = UV0;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
