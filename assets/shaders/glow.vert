VARYING vec4 ink;
VARYING vec2 offset;

void MAIN()
{
    ink = COLOR;
    offset = UV0;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
