#include "app/duel/scene/fighters/BossBody.h"

#include "game/duel/DuelFight.h"

#include <QColor>

namespace golem::art {
namespace {

Colour stageColour(const duel::Tuning& tuning, int stage, const Palette& palette) {
    if (stage <= 0)
        return palette.golem;
    const QColor colour(QString::fromStdString(tuning.stages[stage].colour));
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

/// Units above the floor. A longer leap is a higher one.
double leapHeight(const FightFrame& frame) {
    const Span leap = frame.world.boss.leap;
    const double share = frame.progress(leap);
    return 4 * share * (1 - share) * std::clamp(5 * toSeconds(leap.length()), 1.8, 2.3);
}

} // namespace

BossState::BossState(const FightFrame& frame, const Style& style)
    : wounds(frame),
      stance(standing(at(frame.bossAt, leapHeight(frame)),
                      mix(frame.previous.boss.facing, frame.world.boss.facing, frame.fraction))),
      life(smooth(collapseDelay + 1.1, collapseDelay, frame.since(Result::Victory)) *
           smooth(0.1, 0.28, frame.woken)),
      flash(rgb(0xfff2c0), style.calm ? 0 : 0.42F * wounds.flash()) {
    const duel::Tuning& tuning = duel::tuningOf(frame.fight);
    const duel::Boss& boss = frame.world.boss;
    const int stage = tuning.rules.phases ? boss.stage : 0;
    const bool changing = boss.phase == Phase::Transition && frame.begun;
    const float changed =
        changing ? smooth(stageTurnsAt - 0.125, stageTurnsAt + 0.125, frame.progress(boss.phaseSpan)) : 1;
    colour = blend(stageColour(tuning, stage - 1, style.palette), stageColour(tuning, stage, style.palette),
                   changed);
    staged = std::max(0.0F, float(stage - 1) + changed);
    const Event* counter = frame.latest(EventType::Counter, 0.6);
    open = frame.open() ? 1 : counter ? smooth(0.6, 0.3, frame.age(counter->tick)) : 0;
}

} // namespace golem::art
