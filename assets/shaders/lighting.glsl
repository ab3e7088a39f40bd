// A place's light, worked out once a vertex: faces are flat, so more would show nothing.
// It needs the material's toKeyLight, lamps, climate, air, mood and arenaRadius, which SceneLight.h describes.

vec3 lampLight(vec3 lampAt, vec3 colour, vec3 place, vec3 facing)
{
    vec3 toLamp = lampAt - place;
    float squared = dot(toLamp, toLamp) + 0.01;
    return colour * colour * max(dot(facing, toLamp) * inversesqrt(squared) * 0.85 + 0.15, 0.0) * 5.0 / (2.5 + squared);
}

// The key light pools on the arena, and at night leaves the scenery to the moon.
vec3 keyLight(vec3 place, vec3 facing)
{
    float pool = smoothstep(arenaRadius + 8.0, arenaRadius * 0.45, length(place.xz));
    return climate[0].rgb * max(dot(facing, toKeyLight), 0.0) * mix(climate[0].a, 1.0, pool);
}

vec3 fillLight(vec3 place, vec3 facing)
{
    return mix(climate[3].rgb, mix(climate[2].rgb, mood.rgb * mood.rgb * 0.2, mood.a * 0.6), facing.y * 0.5 + 0.5)
        + lampLight(lamps[0].xyz, lamps[1].rgb, place, facing) + lampLight(lamps[2].xyz, lamps[3].rgb, place, facing);
}

// Squaring and the square root stand in for the display's gamma.
vec3 displayed(vec3 colour, vec3 lighting, vec3 place, vec3 eye)
{
    float beyond = smoothstep(arenaRadius - 2.0, arenaRadius + 9.5, length(place.xz));
    float fog = beyond * (0.35 + 0.55 * smoothstep(4.0, 0.0, place.y)) * smoothstep(4.0, 22.0, distance(place, eye));
    return mix(colour * sqrt(lighting), air[0].rgb, fog);
}

// All the light on something that stands: what reaches it even in shadow, and the key.
void lightSolid(vec3 place, vec3 facing, vec3 eye, float gloss, out vec3 fill, out vec3 key)
{
    vec3 toEye = normalize(eye - place);
    float squarely = max(dot(facing, toEye), 0.0);
    // The rim light stays behind and to the right, and a fill in front, wherever the camera goes.
    vec3 toRim = normalize(vec3(toEye.z, 0.55, -toEye.x) - 0.55 * toEye);
    vec3 toFill = normalize(vec3(-toEye.z, 0.9, toEye.x) + 0.6 * toEye);
    float shadedSide = smoothstep(0.7, -0.3, dot(toEye, toKeyLight)) * step(length(place.xz), arenaRadius + 1.5);
    fill = fillLight(place, facing)
        + mix(climate[1].rgb, mood.rgb * mood.rgb, mood.a) * max(dot(facing, toRim), 0.0) * (1.25 - squarely)
        + vec3(0.17, 0.16, 0.15) * squarely
        + vec3(0.3, 0.24, 0.16) * max(dot(facing, toFill), 0.0) * shadedSide;
    fill *= 0.6 + 0.4 * smoothstep(0.0, 2.0, place.y);
    float glint = gloss * pow(max(dot(facing, normalize(toKeyLight + toEye)), 0.0), 10.0);
    key = keyLight(place, facing) * (0.8 + 0.6 * glint);
}

// How much of an outline's glow a face takes.
float edgeOf(vec3 place, vec3 facing, vec3 eye)
{
    return smoothstep(0.7, 0.05, abs(dot(facing, normalize(eye - place))));
}
