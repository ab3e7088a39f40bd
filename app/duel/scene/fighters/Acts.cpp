#include "app/duel/scene/fighters/Acts.h"

#include "game/duel/DuelFight.h"
#include "game/duel/fields/LookFields.h"

namespace golem::art {

std::vector<Act> recentActs(const FightFrame& frame) {
    constexpr int phasesActed = 4;
    const std::span<const Event> events = frame.fight.eventsSoFar();
    auto first = events.end();
    for (int found = 0; first != events.begin() && found < phasesActed;)
        found += (--first)->type == EventType::Phase;

    std::vector<Act> acts(1);
    Tick began = 0;
    for (const Event& event : std::span(first, events.end())) {
        if (event.type == EventType::Opening)
            acts.back().opening = toSeconds(event.ticks);
        if (event.type != EventType::Phase)
            continue;
        acts.back().seconds = toSeconds(event.tick - std::exchange(began, event.tick));
        Act& act = acts.emplace_back(Act{.phase = event.phase,
                                         .attackName = duel::attackName(frame.fight, event),
                                         .length = toSeconds(event.ticks)});
        if (event.attack == noAttack)
            continue;
        act.attack = attackIn(duel::tuningAt(frame.fight, event.tick), event.attack, event.stage);
        act.attack.pose = poseIn(frame.looks, act.attackName, act.attack.pose);
    }
    const double now = frame.world.over() ? frame.world.tick - 1 : frame.time;
    acts.back().seconds = std::max(0.0, toSeconds(now - began));
    return acts;
}

std::vector<double> blowsOf(const duel::AttackTuning& attack) {
    constexpr double closest = 0.16; // Seconds.
    std::vector<double> all;
    for (const duel::Hit& hit : attack.hits) {
        // A marching line is set going by one blow.
        const int copies = hit.spacing == 0 && hit.interval >= toTicks(closest) ? hit.copies : 1;
        const Tick landing = hit.judgedAtEnd && hit.isMelee() ? std::max(hit.active - hit.spreading, 0) : 0;
        for (int copy = 0; copy < copies && hit.at + copy * hit.interval <= attack.strike; ++copy)
            all.push_back(toSeconds(hit.at + copy * hit.interval + landing));
    }
    std::ranges::sort(all);
    std::vector<double> blows{
        all.empty() ? toSeconds(attack.advance.leaps ? attack.advance.within(attack.strike).end : 0)
                    : all.front()};
    for (const double blow : all)
        if (blow - blows.back() >= closest)
            blows.push_back(blow);
    return blows;
}

Wounds::Wounds(const FightFrame& frame) {
    constexpr double shortestFlashGap = 0.34; // Seconds.
    int inOpening = -1;
    for (const Event& event : frame.fight.eventsSoFar()) {
        if (event.type == EventType::Opening || event.type == EventType::OpeningLapsed)
            inOpening = event.type == EventType::Opening ? 0 : -1;
        if (event.type != EventType::Counter && event.type != EventType::SwordHit)
            continue;
        ++count;
        age = frame.age(event.tick);
        if (flashAge - age >= shortestFlashGap)
            flashAge = age;
        if (event.type == EventType::Counter ||
            (inOpening >= 0 && ++inOpening == duel::tuningAt(frame.fight, event.tick).hero.comboHits)) {
            ++finishers;
            lastFinisher = &event;
            inOpening = -1;
        }
    }
}

float Wounds::recoil() const {
    return swell(-0.04, 0.04, 0.34, age);
}

float Wounds::flash() const {
    return smooth(0.12, 0, flashAge);
}

} // namespace golem::art
