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
    if (bar.attack != noAttack && bar.speed != 1)
        return nearestFrames(toSeconds(bar.span.length()), m_tuning.frameRate);
    if (bar.role == PlanBar::Role::Stretch)
        return std::max(ofAttack("opening") - ofAttack("recover"), 0);
    if (bar.phase == Phase::Strike && !m_tuning.attacks[bar.attack].laidOut &&
        m_tuning.attacks[bar.attack].hits.size() > 1)
        return (m_tuning.attacks[bar.attack].hits.size() - 1) * ofAttack("repeatInterval") +
               ofAttack("strike");
    return ofField(bar.path);
}

std::vector<LiveHit> FrameCounter::liveHits(int attack) const {
    const duel::AttackTuning& values = m_tuning.attacks[attack];
    const auto of = [&](const std::string& name) { return ofField(attackField(m_tuning, attack, name)); };
    std::vector<LiveHit> all;
    for (int part = 0; part < values.hits.size(); ++part) {
        const duel::Hit& hit = values.hits[part];
        const std::string own = "hits." + std::to_string(part) + '.';
        const int active = of(values.laidOut ? own + "active" : "strike");
        const int start = values.laidOut ? of(own + "at") : part == 0 ? 0 : part * of("repeatInterval");
        const int burst = hit.burst > 0 ? 1 : 0; // It comes as the flight ends.
        for (int copy = 0; copy < hit.copies; ++copy) {
            const Tick first = hit.at + copy * hit.interval + (hit.judgedAtEnd ? hit.active : 0);
            const int frame =
                start + (copy == 0 ? 0 : copy * of(own + "interval")) + (hit.judgedAtEnd ? active : 0);
            const Timing firstLive = Timing::ofTicks(first, frame);
            all.push_back({attack, part, copy, firstLive,
                           hit.judgedAtEnd ? firstLive
                                           : Timing::ofTicks(first + hit.active - 1 + burst,
                                                             frame + std::max(active, 1) - 1 + burst)});
        }
    }
    return all;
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
