#version 440
// A round button's disc, and the ring that shows its charge. Lengths are in 88ths of its width.

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform buf {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 fill;
    vec4 colour;
    float discRadius;
    float ringWidth;
    float charge;
    float pixel;
};

float within(float distance)
{
    return clamp(distance / pixel + 0.5, 0.0, 1.0);
}

void main()
{
    const float turn = 6.2831853;
    const float ringRadius = 41.0;
    vec2 offset = (qt_TexCoord0 - 0.5) * 88.0;
    float radius = length(offset);
    float turns = fract(atan(offset.x, -offset.y) / turn);
    float charged = charge < 1.0 ? within((charge - turns) * turn * ringRadius) : 1.0;
    float ring = within(ringWidth / 2.0 - abs(radius - ringRadius)) * mix(0.2, 0.88, charged);
    fragColor = mix(fill * within(discRadius - radius), colour, ring) * qt_Opacity;
}
