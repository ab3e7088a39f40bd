void MAIN()
{
    FRAGCOLOR = vec4(finished(lit.rgb), lit.a);
}
