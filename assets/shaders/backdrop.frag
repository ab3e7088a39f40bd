VARYING vec4 ink;
VARYING vec2 offset;

void MAIN()
{
    FRAGCOLOR = ink;
}
