VARYING vec4 ink;

void MAIN()
{
    float brightness = min(dot(COLOR.rgb, vec3(0.6, 1.2, 0.3)), 1.15);
    ink = vec4(mix(COLOR.rgb, mix(air[1].rgb, air[2].rgb, brightness), air[1].a), COLOR.a);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
