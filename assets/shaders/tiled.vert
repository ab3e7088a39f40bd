VARYING vec4 ink;
VARYING vec2 place;
VARYING vec3 joints;

void MAIN()
{
    ink = COLOR;
    place = UV0;
    joints = NORMAL;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
