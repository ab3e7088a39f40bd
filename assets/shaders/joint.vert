// A rigid piece of a character. COLOR.a says which of the coat's tints it takes, from 1.
VARYING vec4 lit;
VARYING vec3 shaded;

@lighting@

void MAIN()
{
    vec3 place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vec3 facing = normalize(NORMAL_MATRIX * NORMAL);
    vec3 fill;
    vec3 key;
    lightSolid(place, facing, CAMERA_POSITION, UV0.y, fill, key);

    vec4 tint = tints * step(abs(vec4(COLOR.a) - vec4(1.0, 2.0, 3.0, 4.0)), vec4(0.5));
    float body = step(COLOR.a, 1.5);
    vec3 colour = mix(COLOR.rgb, dye.rgb * dot(COLOR.rgb, vec3(0.45, 0.85, 0.2)), dye.a * body);
    colour = mix(colour, tint.rgb, tint.a);
    float glow = max(UV0.x, tint.a);
    vec3 edge = outline.rgb * outline.a * edgeOf(place, facing, CAMERA_POSITION);
    lit = vec4(mix(displayed(colour, fill + key, place, CAMERA_POSITION), colour, glow) + edge, veiled.x);
    shaded = mix(displayed(colour, fill, place, CAMERA_POSITION), colour, glow) + edge;
    // Shrunk toward the eye, it looks just the same but is nearer.
    POSITION = VIEWPROJECTION_MATRIX * vec4(mix(place, CAMERA_POSITION, veiled.y), 1.0);
}
