VARYING vec4 lit;
VARYING vec3 shaded;
VARYING vec2 edge; // Units from the stone's edge, and how squarely that edge faces the key light.

vec3 finished(vec3 colour)
{
    // Each line is spread over at least a pixel, and paler by as much, so that far joints do not shimmer.
    float perPixel = 1.0 / (fwidth(edge.x) + 0.004);
    float joint = clamp((0.03 - edge.x) * perPixel + 0.5, 0.0, 1.0) * min(0.06 * perPixel, 1.0);
    float bevel = clamp((0.095 - edge.x) * perPixel + 0.5, 0.0, 1.0) * min(0.12 * perPixel, 1.0);
    return colour * (1.0 + 0.42 * bevel * edge.y) * (1.0 - 0.66 * joint);
}

@output@
