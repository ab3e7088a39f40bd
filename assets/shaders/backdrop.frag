VARYING vec4 ink;

void MAIN()
{
    FRAGCOLOR = ink;
}
