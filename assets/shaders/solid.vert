VARYING vec4 lit;
VARYING vec3 shaded;

@lighting@

void MAIN()
{
    vec3 fill;
    vec3 key;
    lightSolid(VERTEX, normalize(NORMAL), CAMERA_POSITION, UV0.y, fill, key);
    lit = vec4(mix(displayed(COLOR.rgb, fill + key, VERTEX, CAMERA_POSITION), COLOR.rgb, UV0.x), COLOR.a);
    shaded = mix(displayed(COLOR.rgb, fill, VERTEX, CAMERA_POSITION), COLOR.rgb, UV0.x);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
