VARYING vec4 lit;
VARYING vec3 shaded;
VARYING vec2 edge; // Units from the stone's edge, and how squarely that edge faces the key light.

VARYING vec2 spot;

const bool grained = @grained@;

float noise(vec2 place)
{
    vec2 cell = floor(place);
    vec2 along = smoothstep(0.0, 1.0, place - cell);
    vec4 corners = fract((cell.xyxy + vec4(0.0, 0.0, 1.0, 1.0)) * vec4(0.1731, 0.3197, 0.1731, 0.3197)) + 0.4;
    vec4 heights = fract(corners.xzxz * corners.yyww * (corners.xzxz + corners.yyww) * 97.0);
    vec2 rows = mix(heights.xz, heights.yw, along.x);
    return mix(rows.x, rows.y, along.y) - 0.5;
}

vec3 finished(vec3 colour)
{
    // Each line is spread over at least a pixel, and paler by as much, so that far joints do not shimmer.
    float perPixel = 1.0 / (fwidth(edge.x) + 0.004);
    float joint = clamp((0.03 - edge.x) * perPixel + 0.5, 0.0, 1.0) * min(0.06 * perPixel, 1.0);
    float bevel = clamp((0.095 - edge.x) * perPixel + 0.5, 0.0, 1.0) * min(0.12 * perPixel, 1.0);
    if (grained) {
        // Worn patches, in steps like the facets of everything else.
        float wear = noise(spot * 0.9) + 0.45 * noise(spot * 3.1);
        colour *= 1.0 + 0.1 * wear + 0.07 * clamp(wear * perPixel * 0.6, -0.5, 0.5);
    }
    return colour * (1.0 + 0.42 * bevel * edge.y) * (1.0 - 0.66 * joint);
}

@output@
