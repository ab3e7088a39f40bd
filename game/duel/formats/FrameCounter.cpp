#include "game/duel/formats/FrameCounter.h"

namespace golem {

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
    if (bar.phase == Phase::Strike && m_tuning.attacks[bar.attack].hits.size() > 1)
        return (m_tuning.attacks[bar.attack].hits.size() - 1) * ofAttack("repeatInterval") +
               ofAttack("strike");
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
