#include "game/duel/models/Status.h"

#include "game/duel/DuelFight.h"
#include "game/duel/analysis/LookWords.h"
#include "game/duel/fields/LookFields.h"

#include <QRegularExpression>

namespace golem {
namespace {

constexpr double hitSeconds = 1.5;
constexpr double refusalSeconds = 0.7;
constexpr double crackedShare = 0.45; // Of the stagger.

QString titleOf(const duel::LookWords& words, int hits) {
    if (hits == 2 && words.titleForTwo)
        return words.titleForTwo;
    return words.title + (hits == 1 ? "" : QString(" ×%1").arg(hits));
}

/// "twinBeam" and "twin_beam" as "TWIN BEAM".
QString nameInCapitals(const std::string& name) {
    static const QRegularExpression join(R"((?<=\p{Ll})(?=\p{Lu})|_)");
    constexpr qsizetype longest = 28;
    return QString::fromStdString(name).replace(join, " ").simplified().left(longest).toUpper();
}

/// A guardian's fight says only what the scene cannot.
bool isTerse(const FightFrame& frame) {
    return duel::bodyLookIn(frame.looks) != duel::BodyLook::Golem;
}

QString attackStatus(const FightFrame& frame, const TimesSeen& timesSeen) {
    const duel::Boss& boss = frame.world.boss;
    const duel::LookWords words = wordsFor(asAnswered(boss.attackValues.firstHit(), frame.world.hero.values));
    const int hits = boss.attackValues.hits.size();
    const std::string& name = duel::tuningOf(frame.fight).attackNames[boss.attack];
    if (hits == 0)
        return nameInCapitals(name);
    if (words.inFlight)
        return boss.phase == Phase::Windup ? words.call : words.inFlight;
    const bool firstSight = boss.usesByAttack[boss.attack] == 1 && (!timesSeen || timesSeen(name) == 0);
    if (!firstSight && isTerse(frame))
        return {};
    if (!firstSight && !words.title)
        return nameInCapitals(name);
    return firstSight ? (hits > 1 ? words.callMany : words.call) : titleOf(words, hits);
}

QString phaseStatus(const FightFrame& frame, const TimesSeen& timesSeen) {
    const duel::Boss& boss = frame.world.boss;
    if (frame.open() && boss.broken)
        return frame.latest(EventType::Parry, frame.age(boss.phaseSpan.begin) + secondsPerTick)
                   ? "PARRIED — STRIKE"
                   : "POISE BROKEN — STRIKE";
    if (frame.open())
        return frame.world.hero.values.offence == duel::Offence::Combo ? "CORE EXPOSED — STRIKE"
                                                                       : "CORE EXPOSED — COUNTER";
    switch (boss.phase) {
    case Phase::Windup:
    case Phase::Strike:
        return attackStatus(frame, timesSeen);
    case Phase::Stagger:
        return frame.progress(boss.phaseSpan) < crackedShare ? "CORE CRACKED" : "STAGGERED";
    case Phase::Reel:
        return QString("THE %1 REELS").arg(frame.bossNoun().toUpper());
    case Phase::Transition:
        return QString("PHASE %1").arg(boss.stage + 1);
    case Phase::Gap:
        if (boss.waiting || boss.values.gapMove != duel::GapMove::Stand)
            return {};
        break;
    case Phase::Recover:
    case Phase::Stun:
        break;
    }
    if (isTerse(frame))
        return {};
    return QString("THE %1 RECOVERS").arg(frame.bossNoun().toUpper());
}

/// What the player's latest slip earned them, unless the boss has moved on since.
QString feedback(const FightFrame& frame) {
    const std::span<const Event> events = frame.recent(hitSeconds);
    for (auto event = events.rbegin(); event != events.rend(); ++event) {
        const bool fresh = frame.age(event->tick) < refusalSeconds;
        if (event->type == EventType::Phase || event->type == EventType::Opening)
            break;
        if (event->type == EventType::Hit)
            return frame.world.hero.stunned.covers(frame.world.tick) ? "STUNNED"
                   : isTerse(frame)                                  ? ""
                                                                     : "HIT — KEEP MOVING";
        if (fresh && event->refusal == Refusal::NoStamina)
            return "OUT OF BREATH";
        if (fresh && event->type == EventType::Block)
            return "BLOCKED";
        if (event->refusal == Refusal::Stunned)
            continue;
        if (fresh && event->type == EventType::CounterRefused && event->refusal == Refusal::NotReady)
            return frame.world.hero.healing.covers(frame.world.tick) ? "STILL HEALING" : "FINISH YOUR ROLL";
        if (fresh && (event->type == EventType::CounterRefused || event->type == EventType::SwordGlance))
            return event->refusal == Refusal::TooFar ? "TOO FAR — GET CLOSER" : "WAIT FOR THE OPENING";
    }
    return {};
}

} // namespace

QString statusOf(const FightFrame& frame, const TimesSeen& timesSeen) {
    if (!frame.begun || frame.world.over())
        return {};
    const QString slip = feedback(frame);
    return slip.isEmpty() || frame.world.boss.phase == Phase::Transition ? phaseStatus(frame, timesSeen)
                                                                         : slip;
}

} // namespace golem
