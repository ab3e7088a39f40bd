// Bricks, planks, paving and windows. Tiling, in Sketch.h, explains the numbers.
VARYING vec4 ink;     // The colour, and the variety.
VARYING vec2 place;   // In cells.
VARYING vec3 joints; // The two joints, and the stagger.

void MAIN()
{
    vec2 along = vec2(place.x + joints.z * floor(place.y), place.y);
    vec2 cell = floor(along);
    vec2 fromEdge = 0.5 - abs(along - cell - 0.5);
    // A joint is spread over at least a pixel, and paler by as much, so that thin ones do not shimmer.
    vec2 perPixel = 1.0 / (fwidth(place) + 0.0001);
    vec2 joint = clamp((joints.xy * 0.5 - fromEdge) * perPixel + 0.5, 0.0, 1.0) * min(joints.xy * perPixel, 1.0);
    float inside = (1.0 - joint.x) * (1.0 - joint.y);

    // Cells repeat every 12, so that the two halves of one that lies across a tile's end agree.
    vec2 seed = fract(vec2(mod(cell.x + 0.5, 12.0), cell.y) * vec2(0.1731, 0.3197)) + 0.4;
    float luck = fract(seed.x * seed.y * (seed.x + seed.y) * 97.0);
    float masonry = mix(0.9 - 1.4 * ink.a, 1.0 + ink.a * (luck - 0.5), inside);
    vec3 window = mix(vec3(1.0, 0.72, 0.36), vec3(0.3, 0.75, 0.85), step(0.9, luck)) * max(luck * 2.2 - 1.2, 0.05);
    FRAGCOLOR = vec4(ink.a < 0.0 ? ink.rgb - window * (inside * ink.a) : ink.rgb * masonry, 1.0);
}
