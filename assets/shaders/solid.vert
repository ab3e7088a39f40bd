VARYING vec4 lit;
VARYING vec3 shaded;

@lighting@

void MAIN()
{
    vec3 facing = normalize(NORMAL);
    vec3 toEye = normalize(CAMERA_POSITION - VERTEX);
    float squarely = max(dot(facing, toEye), 0.0);
    // The rim light stays behind and to the right, and a fill in front, wherever the camera goes.
    vec3 toRim = normalize(vec3(toEye.z, 0.55, -toEye.x) - 0.55 * toEye);
    vec3 toFill = normalize(vec3(-toEye.z, 0.9, toEye.x) + 0.6 * toEye);
    float shadedSide = smoothstep(0.7, -0.3, dot(toEye, toKeyLight)) * step(length(VERTEX.xz), arenaRadius + 1.5);
    vec3 fill = fillLight(VERTEX, facing) + rimColour * max(dot(facing, toRim), 0.0) * (1.25 - squarely)
        + vec3(0.17, 0.16, 0.15) * squarely
        + vec3(0.3, 0.24, 0.16) * max(dot(facing, toFill), 0.0) * shadedSide;
    fill *= 0.6 + 0.4 * smoothstep(0.0, 2.0, VERTEX.y);
    float glint = UV0.y * pow(max(dot(facing, normalize(toKeyLight + toEye)), 0.0), 10.0);
    vec3 key = keyLight(VERTEX, facing) * (0.8 + 0.6 * glint);

    lit = vec4(mix(displayed(COLOR.rgb, fill + key, VERTEX, CAMERA_POSITION), COLOR.rgb, UV0.x), COLOR.a);
    shaded = mix(displayed(COLOR.rgb, fill, VERTEX, CAMERA_POSITION), COLOR.rgb, UV0.x);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
