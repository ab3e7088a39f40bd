#include "game/duel/players/Learning.h"
#include <algorithm>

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
        return lessons.beHit(false);
    lessons.beHit(!latest || latest->odds < fairOdds || lessons.trust(latest->tactic) < lostFaith);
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
    if (!encounter.latest || encounter.latest->tactic == Tactic::Stay)
        lessons.keepAway();
}

void learnReach(const Observation& view, const Forecast& forecast, Lessons& lessons) {
    constexpr Tick reaction = toTicks(0.5);
    constexpr Tick toSpare = toTicks(0.2);
    constexpr double nearby = 3; // Units.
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
    // A place with time to step aside will do if none nearby is out of reach, but only if the usual place
    // looks worse: otherwise they would learn nothing from being hit there.
    const double usual = Stance::usual(view, false).distance;
    const std::array bands = bandsFrom(view, usual);
    const bool clearNearby = std::ranges::any_of(bands, [&](int band) {
        return outOfReach[band] && std::abs(bandDistance(view, band) - usual) <= nearby;
    });
    if (!clearNearby && !leavable[bands.front()])
        outOfReach = leavable;
    // Marks that are scattered round the hero would have come to any other place too.
    const bool scattered =
        view.telegraphCount() > 0 && view.telegraph(view.telegraphCount() - 1).isScattered();
    lessons.outOfReach = scattered ? Bands() : outOfReach;
}

} // namespace golem::playtest
