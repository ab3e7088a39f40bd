#include "game/duel/rules/StepContext.h"

#include <tuple>

namespace golem::duel {
namespace {

using Cause = Reason::Cause;

constexpr Tick longestApproach = toTicks(3);

bool isReady(const StepContext& context, const Choice& row) {
    const Boss& boss = context.boss;
    return (boss.usesByAttack[row.attack] == 0 || context.now - boss.lastBegan[row.attack] >= row.cooldown) &&
           context.now - boss.stageBegan >= row.readyAfter;
}

bool isTriggered(const StepContext& context, Trigger trigger) {
    if (trigger == Trigger::HeroHeals)
        return context.hero.healing.covers(context.now);
    return trigger == Trigger::Struck && context.boss.blowsTaken >= context.boss.values.retaliateAfter;
}

bool reacts(const Intent& intent) {
    return intent.reason.cause == Cause::HeroHeals || intent.reason.cause == Cause::Struck;
}

/// Among the rows that react, or else among the others. It has no attack if none fits.
Intent draw(const StepContext& context, const StageTuning& stage, bool reacting, double apart) {
    const auto fits = [&](const Choice& row) {
        return (reacting ? isTriggered(context, row.when) : row.when == Trigger::Always) &&
               isReady(context, row) &&
               row.suits(apart, sideOf(context.boss.facing, -context.world.towardBoss()));
    };
    if (std::ranges::none_of(stage.choices, fits))
        return {};
    const auto chances = chancesOf(stage.order, stage.choices, fits);
    std::size_t drawn = 0;
    double left = context.world.patternRandom.share();
    for (std::size_t row = 0; row < stage.choices.size() && left >= 0; ++row)
        if (chances[row] > 0) {
            drawn = row;
            left -= chances[row];
        }
    const Choice& row = stage.choices[drawn];
    const Cause ordinary = stage.order == Order::First ? Cause::FirstToFit : Cause::Drawn;
    const Cause reaction = row.when == Trigger::Struck ? Cause::Struck : Cause::HeroHeals;
    return {row.attack,
            row.range,
            context.now + longestApproach,
            {reacting ? reaction : ordinary, std::uint8_t(drawn), !row.range.holds(apart),
             float(chances[drawn]), float(apart)}};
}

/// The nearest that it can get to. It prefers a row that is for the hero's side, and then one that is ready.
Range rangeToSeek(const StepContext& context, const StageTuning& stage, double apart) {
    const Range possible{context.boss.values.bodyRadius,
                         context.world.arenaRadius + length(context.hero.position)};
    const Side side = sideOf(context.boss.facing, -context.world.towardBoss());
    Range best;
    std::tuple least{true, true, unlimited};
    for (const Choice& row : stage.choices) {
        const bool reachable = row.range.most >= possible.least && row.range.least <= possible.most;
        const std::tuple cost{row.side != Side::Any && row.side != side, !isReady(context, row),
                              row.range.gapTo(apart)};
        if (row.weight > 0 && row.when == Trigger::Always && reachable && cost < least) {
            least = cost;
            best = row.range;
        }
    }
    return best;
}

} // namespace

bool chooseAttack(const StepContext& context, bool onlyToReact) {
    Boss& boss = context.boss;
    Intent& intent = boss.intent;
    const StageTuning& stage = stagePlayed(context.tuning, boss.stage);
    const double apart = distance(context.hero.position, boss.position);
    if (context.now > intent.givesUpAt)
        intent = {};
    if (!reacts(intent))
        if (const Intent reaction = draw(context, stage, true, apart); reaction.attack != noAttack)
            intent = reaction;
    if (intent.attack == noAttack && !onlyToReact) {
        intent = draw(context, stage, false, apart);
        boss.sought = rangeToSeek(context, stage, apart);
    }
    return intent.attack != noAttack && (reacts(intent) || !onlyToReact) && intent.range.holds(apart);
}

const FollowUp* chooseFollowUp(const StepContext& context) {
    const Boss& boss = context.boss;
    if (boss.chain >= longestChain)
        return nullptr;
    for (const FollowUp& next : boss.attackValues.followUps)
        if (within(context.hero.position, boss.position, next.maxRange) &&
            context.world.patternRandom.share() < next.chance)
            return &next;
    return nullptr;
}

} // namespace golem::duel
