VARYING vec4 ink;
VARYING vec2 offset;

void MAIN()
{
    float inside = max(1.0 - dot(offset, offset), 0.0);
    FRAGCOLOR = ink * (inside * inside);
}
