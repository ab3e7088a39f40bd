#include "game/formats/exports/Timing.h"

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

constexpr double nudge = 1e-9; // Frames. It keeps a whole or a half from falling just short in binary.

} // namespace

int nearestFrames(double seconds, double frameRate) {
    return int(std::lround(seconds * frameRate + nudge));
}

Span wholeFramesIn(Span ticks, double frameRate) {
    const auto frameHolding = [&](Tick tick) { return int(std::floor(toSeconds(tick) * frameRate + nudge)); };
    // Where frames are shorter than ticks, one that begins within the last tick may be taken up by the next.
    return {int(std::ceil(toSeconds(ticks.begin) * frameRate - nudge)),
            std::min(frameHolding(ticks.end), frameHolding(ticks.end - 1) + 1)};
}

Timing Timing::ofSeconds(double seconds, double frameRate) {
    return {seconds, toTicks(seconds), nearestFrames(seconds, frameRate)};
}

Timing Timing::ofTicks(Tick ticks, int frames) {
    return {std::round(toSeconds(ticks) * 1e6) / 1e6, ticks, frames};
}

int FrameCounter::ofField(const std::string& path) const {
    return nearestFrames(m_preset.number(path), m_tuning.frameRate);
}

int FrameCounter::ofShortened(const std::string& path, Tick ticks) const {
    return ticks == toTicks(m_preset.number(path)) ? ofField(path)
                                                   : nearestFrames(toSeconds(ticks), m_tuning.frameRate);
}

int FrameCounter::ofBar(const PlanBar& bar) const {
    const auto ofAttack = [&](const char* name) { return ofField(attackField(m_tuning, bar.attack, name)); };
    if (bar.phase == Phase::Windup || bar.phase == Phase::Gap)
        return ofShortened(bar.path, bar.span.length());
    if (bar.role == PlanBar::Role::Stretch)
        return std::max(ofAttack("opening") - ofAttack("recover"), 0);
    if (bar.phase == Phase::Strike && m_tuning.attacks[bar.attack].repeats > 1)
        return (m_tuning.attacks[bar.attack].repeats - 1) * ofAttack("repeatInterval") + ofAttack("strike");
    return ofField(bar.path);
}

duel::DodgeTuning FrameCounter::dodge() const {
    const auto of = [&](const char* name) { return ofField(std::string("hero.dodge.") + name); };
    return {.duration = of("duration"),
            .startup = of("startup"),
            .invulnerable = of("invulnerable"),
            .recovery = of("recovery"),
            .cooldown = of("cooldown"),
            .cooldownFrom = m_tuning.hero.dodge.cooldownFrom};
}

} // namespace golem
