// Qt's lighting is used only to look up the shadow map.
void MAIN()
{
    BASE_COLOR = vec4(1.0);
}

void AMBIENT_LIGHT()
{
}

void DIRECTIONAL_LIGHT()
{
    DIFFUSE += finished(mix(shaded, lit.rgb, SHADOW_CONTRIB));
}

void SPECULAR_LIGHT()
{
}
