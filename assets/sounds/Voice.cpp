#include "assets/sounds/Voice.h"

namespace golem::sound {
namespace {

struct Recipe {
    Sweep loudness;
    Sweep hertz;
    Sweep brightness; ///< The cutoff, as a multiple of the pitch.
    float tone;
    Sweep airHertz;
    float airFocus;
    float air;
    Sweep flutterHertz;
    float flutter;
};

/// In the order of Timbre, after Silence.
constexpr std::array<Recipe, 15> voiceRecipes{{
    {{0.05, 0.2}, {55, 147}, {4, 9}, 1, {220, 1500}, 3, 0.5, {5, 15}, 0.3},
    {{0.08, 0.2}, {49, 110}, {5, 12}, 1, {160, 800}, 2, 0.7, {7, 13}, 0.45},
    {{0.08, 0.15}, {330, 1175}, {2, 4}, 0.8, {2200, 7000}, 8, 0.45, {18, 42}, 0.3},
    {{0.09, 0.19}, {37, 73}, {6, 10}, 0.7, {350, 1900}, 1.2, 0.9, {13, 24}, 0.8},
    {{0.06, 0.17}, {110, 262}, {3, 6}, 0.55, {500, 3400}, 6, 0.9, {3, 7}, 0.2},
    {{0.09, 0.19}, {41, 92}, {9, 18}, 1, {260, 620}, 1.5, 0.6, {2.4, 6}, 0.7},
    {{0.1, 0.2}, {147, 49}, {7, 4}, 0.5, {1700, 260}, 2, 1, {15, 8}, 0.15},
    {{0.2, 0.02}, {73, 49}, {6, 3}, 0.6, {900, 200}, 1.2, 1, {17, 9}, 0.4},
    {{0.22, 0.15}, {147, 139}, {26, 16}, 1, {5200, 3600}, 2, 0.4, {52, 46}, 0.4},
    {{0.04, 0.15}, {110, 55}, {3, 3}, 0.25, {3000, 800}, 14, 1, {9, 9}, 0.1},
    {{0.15, 0.03}, {196, 82}, {5, 3}, 0.3, {2600, 700}, 2.5, 1, {34, 22}, 0.5},
    {{0.16, 0.14}, {62, 55}, {10, 7}, 0.8, {520, 380}, 1, 1, {6, 6}, 0.6},
    {{0.045, 0.02}, {587, 587}, {2, 1.2}, 1, {3520, 3520}, 30, 0.25, {5, 12}, 0.5},
    {{0.1, 0.15}, {440, 587}, {1.2, 2}, 0.3, {1400, 4200}, 3.5, 1, {9, 16}, 0.25},
    {{0.008, 0.07}, {294, 294}, {1.5, 4}, 1, {1760, 1760}, 30, 0.4, {1.5, 4}, 0.4},
}};

constexpr std::size_t blockFrames = 32;
constexpr float glide =
    0.05F; // The share closed each block: about 15 ms, which hides the steps between frames.
constexpr float inaudible = 1e-4F;

} // namespace

void Voice::render(std::span<float> stereo, Held held, float volume) {
    for (std::size_t start = 0; start < stereo.size(); start += 2 * blockFrames) {
        // One timbre dies away before the next begins.
        if (held.timbre != m_held.timbre && m_level < 30 * inaudible) {
            m_held = held;
            m_level = 0;
        }
        if (m_held.timbre == Timbre::Silence)
            return;
        const bool current = held.timbre == m_held.timbre;
        if (current)
            m_held.progress += (held.progress - m_held.progress) * glide;

        const Recipe& recipe = voiceRecipes[std::size_t(m_held.timbre) - 1];
        const float progress = m_held.progress;
        const float hertz = recipe.hertz.at(progress);
        const float airHertz = recipe.airHertz.at(progress);
        const float airGain = recipe.air * bandMakeUp(airHertz, recipe.airFocus);
        const float flutterHertz = recipe.flutterHertz.at(progress);
        m_body.tune(hertz * recipe.brightness.at(progress), 1.6F);
        for (Filter& air : m_air)
            air.tune(airHertz, recipe.airFocus);
        const float wanted = current ? volume * recipe.loudness.at(progress) : 0;
        const float change =
            std::abs(wanted - m_level) < inaudible ? wanted - m_level : (wanted - m_level) * glide;

        for (std::size_t at = start; at < std::min(start + 2 * blockFrames, stereo.size()); at += 2) {
            const float saws = 0.5F * m_oscillators[0].saw(hertz) +
                               0.3F * m_oscillators[1].saw(hertz * 1.008F) +
                               0.25F * m_oscillators[2].saw(hertz * 1.5F);
            const float tone = recipe.tone * (m_body.low(saws) + 0.3F * m_oscillators[3].sine(hertz));
            m_level += change / blockFrames;
            const float level = m_level * (1 + recipe.flutter * m_flutter.sine(flutterHertz));
            for (std::size_t side = 0; side < 2; ++side)
                stereo[at + side] +=
                    level * (tone + airGain * m_air[side].band(m_air[side + 2].band(m_hiss.next())));
        }
    }
}

} // namespace golem::sound
