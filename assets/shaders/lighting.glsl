// The night's light, worked out once a vertex: faces are flat, so more would show nothing.
// It needs the material's toKeyLight, lamps and arenaRadius.

const vec3 keyColour = vec3(1.25, 0.98, 0.7);
const vec3 rimColour = vec3(0.2, 0.36, 0.95);
const vec3 skyColour = vec3(0.085, 0.11, 0.21);
const vec3 groundColour = vec3(0.035, 0.035, 0.06);
const vec3 fogColour = vec3(0.086, 0.118, 0.251);

vec3 lampLight(vec3 lampAt, vec3 colour, vec3 place, vec3 facing)
{
    vec3 toLamp = lampAt - place;
    float squared = dot(toLamp, toLamp) + 0.01;
    return colour * colour * max(dot(facing, toLamp) * inversesqrt(squared) * 0.85 + 0.15, 0.0) * 5.0 / (2.5 + squared);
}

// The key light pools on the arena, and leaves the ruins to the moon.
vec3 keyLight(vec3 place, vec3 facing)
{
    float pool = smoothstep(arenaRadius + 8.0, arenaRadius * 0.45, length(place.xz));
    return keyColour * max(dot(facing, toKeyLight), 0.0) * (0.1 + 0.9 * pool);
}

vec3 fillLight(vec3 place, vec3 facing)
{
    return mix(groundColour, skyColour, facing.y * 0.5 + 0.5)
        + lampLight(lamps[0].xyz, lamps[1].rgb, place, facing) + lampLight(lamps[2].xyz, lamps[3].rgb, place, facing);
}

// Squaring and the square root stand in for the display's gamma.
vec3 displayed(vec3 colour, vec3 lighting, vec3 place, vec3 eye)
{
    float beyond = smoothstep(arenaRadius - 2.0, arenaRadius + 9.5, length(place.xz));
    float fog = beyond * (0.35 + 0.55 * smoothstep(4.0, 0.0, place.y)) * smoothstep(4.0, 22.0, distance(place, eye));
    return mix(colour * sqrt(lighting), fogColour, fog);
}
