// Bricks, planks, paving and windows. Tiling, in Sketch.h, explains the numbers.
VARYING vec4 ink;    // The colour, and the variety.
VARYING vec2 place;  // In cells.
VARYING vec3 joints; // The two joints, and the stagger.

void MAIN()
{
    vec2 along = vec2(place.x + joints.z * floor(place.y), place.y);
    vec2 cell = floor(along);
    vec2 fromEdge = 0.5 - abs(along - cell - 0.5);
    // A joint is spread over at least a pixel, and paler by as much, so that thin ones do not shimmer.
    vec2 perPixel = 1.0 / (abs(vec2(dFdx(place.x), dFdy(place.y))) + 0.0001);
    vec2 clear = 1.0 - clamp((joints.xy * 0.5 - fromEdge) * perPixel + 0.5, vec2(0.0), min(joints.xy * perPixel, 1.0));
    float inside = clear.x * clear.y;

    // Cells repeat every 12, so that the two halves of one that lies across a tile's end agree.
    vec2 seed = fract(cell * vec2(1.0 / 12.0, 0.3197) + 0.04) + 0.4;
    float luck = fract(seed.x * seed.y * (seed.x + seed.y) * 97.0);
    float masonry = mix(0.9 - 1.4 * ink.a, 1.0 + ink.a * (luck - 0.5), inside);
    float window = max(luck * 2.2 - 1.2, 0.05) * inside * min(ink.a, 0.0);
    FRAGCOLOR = vec4(ink.rgb * (ink.a < 0.0 ? 1.0 : masonry) - vec3(1.0, 0.76, 0.42) * window, 1.0);
}
