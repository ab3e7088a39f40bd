VARYING vec4 lit;
VARYING vec3 shaded;
VARYING vec2 edge;
VARYING vec2 spot;

@lighting@

void MAIN()
{
    vec3 fill = fillLight(VERTEX, NORMAL) * 1.15;
    lit = vec4(displayed(COLOR.rgb, fill + keyLight(VERTEX, NORMAL) * 0.6, VERTEX, CAMERA_POSITION), 1.0);
    shaded = displayed(COLOR.rgb, fill, VERTEX, CAMERA_POSITION);
    edge = UV0;
    spot = VERTEX.xz;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
