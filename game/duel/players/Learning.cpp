#include "game/duel/players/Learning.h"

namespace golem::playtest {
namespace {

constexpr double fairOdds = 0.5;
constexpr double lostFaith = 0.3; // Trust.

void blame(const Encounter::Try& tried, Lessons& lessons) {
    // A blind try that had its time and failed is dropped as fast as a sure one.
    if (tried.odds >= fairOdds || !tried.hurried)
        lessons.fail(tried.tactic, tried.odds >= fairOdds ? tried.odds : 0.9);
}

} // namespace

void learnFromHit(const Encounter& encounter, Lessons& lessons) {
    const std::optional<Encounter::Try>& latest = encounter.latest;
    if (encounter.lapsed || encounter.panicked)
        return;
    if (!latest || latest->odds < fairOdds || lessons.trust(latest->tactic) < lostFaith)
        lessons.beHelpless();
    if (!latest)
        return;
    blame(*latest, lessons);
    if (encounter.first && encounter.first->tactic != latest->tactic)
        blame(*encounter.first, lessons);
}

void learnFromEscape(const Encounter& encounter, Lessons& lessons) {
    if (encounter.first)
        lessons.succeed(encounter.first->tactic);
    if (encounter.latest && encounter.first && encounter.latest->tactic != encounter.first->tactic)
        lessons.succeed(encounter.latest->tactic);
    if (lessons.hasBeenHelpless() && (!encounter.latest || encounter.latest->tactic == Tactic::Stay))
        lessons.keepAway();
}

void learnReach(const Observation& view, const Forecast& forecast, Lessons& lessons) {
    constexpr Tick reaction = toTicks(0.5);
    constexpr Tick toSpare = toTicks(0.2);
    Bands outOfReach;
    Bands leavable;
    lessons.blockable = true;
    for (int band = 0; band < bandCount; ++band) {
        const Course standing{.from = view.bossAt() - view.towardBoss() * bandDistance(view, band)};
        const auto met = forecast.contact(standing);
        outOfReach[band] = !met;
        leavable[band] = !met || std::max(met->settles, view.now() + reaction) + toSpare +
                                         walkTicks(view, -forecast.clearanceAtEnd(standing, met->span.end)) <=
                                     met->span.begin;
        lessons.blockable = lessons.blockable && (!met || met->defences.block);
    }
    // If it looks as easy to leave where it has been hitting them, the eye is not to be trusted.
    if (!leavable[bandsFrom(view, Stance::usual(view, view.swordChips()).distance).front()])
        outOfReach = leavable;
    // Marks that are scattered round the hero would have come to any other place too.
    const bool scattered =
        view.telegraphCount() > 0 && view.telegraph(view.telegraphCount() - 1).isScattered();
    lessons.outOfReach = scattered ? Bands() : outOfReach;
}

} // namespace golem::playtest
