#include "game/duel/analysis/Plan.h"

#include "game/duel/DuelRuleSet.h"
#include "game/duel/fields/Compiler.h"
#include "game/duel/fields/Composing.h"
#include "game/duel/rules/BossMachine.h"

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

using Role = PlanBar::Role;

constexpr double longestTimingSeconds = 60;

/// Lays bars end to end.
struct RowBuilder {
    const duel::Tuning& tuning;
    PlanRow row;
    int slot = 0;
    int attack = noAttack;

    void add(Phase phase, Role role, Tick begin, Tick length) {
        const bool ofOpening = role == Role::Stretch || role == Role::Opening;
        row.bars.push_back({phase,
                            role,
                            {begin, begin + length},
                            attack,
                            slot,
                            ofOpening ? attackField(tuning, attack, "opening")
                                      : timingField(tuning, phase, attack, row.stage),
                            stagePlayed(tuning, row.stage).speed});
    }

    void append(Phase phase, Tick length, Role role = Role::Loop) {
        add(phase, role, row.loop.end, length);
        row.loop.end += length;
    }

    /// What the hero can make of the phase that has just been added.
    void addBranch(Phase phase, Tick begin) {
        Tick used = row.loop.end;
        if (phase == Phase::Recover && tuning.attacks[attack].opens) {
            const Tick opening = tuning.attacks[attack].opening;
            used = begin + opening;
            append(phase, std::max(used - row.loop.end, 0), Role::Stretch);
            add(phase, Role::Opening, begin, opening);
        } else if (phase != Phase::Stun) {
            return;
        }
        if (const std::optional<Phase> next = phaseAfterUsedOpening(phase, tuning.hero.offence))
            add(*next, Role::AfterOpening, used, ticksOf(*next));
    }

    Tick ticksOf(Phase phase) const { return phaseTicks(tuning, phase, attack, row.stage, row.healthShare); }

    /// Follows the boss's state machine from the stage's announcement until its loop begins again.
    void walk() {
        const std::vector<int> loop = loopOf(tuning, row.stage);
        duel::Circumstances now{.loopEndsInStun = tuning.punish.after == duel::PunishAfter::Loop};
        duel::PhaseChange change = changeAfter(Phase::Transition, now);
        slot = -1;
        do {
            if (change.to == Phase::Windup || change.to == Phase::Reel) {
                ++slot;
                attack = change.to == Phase::Windup ? loop[slot] : noAttack;
                now.attacksLeft = slot + 1 < std::ssize(loop);
            }
            const Tick begin = row.loop.end;
            append(change.to, ticksOf(change.to));
            addBranch(change.to, begin);
            change = changeAfter(change.to, now);
        } while (!change.beginsLoop);
    }
};

/// Each begins at 0. The announcement goes with the first, and the stun with the last.
std::vector<PlanRow> splitByAttack(const PlanRow& whole) {
    std::vector<PlanRow> rows;
    PlanRow next{
        .stage = whole.stage, .healthShare = whole.healthShare, .loop = {whole.loop.begin, whole.loop.begin}};
    Tick offset = 0;
    for (PlanBar bar : whole.bars) {
        if (bar.phase == Phase::Windup && next.attack != noAttack) {
            rows.push_back(next);
            next = {.stage = whole.stage, .healthShare = whole.healthShare, .loop = {0, 0}};
            offset = bar.span.begin;
        }
        bar.span = {bar.span.begin - offset, bar.span.end - offset};
        next.attack = bar.phase == Phase::Windup ? bar.attack : next.attack;
        next.loop.end = bar.onBranch() ? next.loop.end : bar.span.end;
        next.bars.push_back(bar);
    }
    rows.push_back(next);
    return rows;
}

/// Four decimals name a frame at every rate, and stay readable in a file.
double secondsOf(double frames, double frameRate) {
    return std::clamp(std::round(frames / frameRate * 1e4) / 1e4, 0.0, longestTimingSeconds);
}

} // namespace

Span PlanRow::wholeAttack(int slot) const {
    Span span{longestFight, 0};
    for (const PlanBar& bar : bars)
        if (bar.slot == slot && bar.attack != noAttack && !bar.onBranch())
            span = {bar.phase == Phase::Windup ? bar.span.begin : span.begin, bar.span.end};
    return span;
}

Tick PlanRow::extent() const {
    Tick end = 0;
    for (const PlanBar& bar : bars)
        end = std::max(end, bar.span.end);
    return end;
}

std::string attackField(const duel::Tuning& tuning, int attack, std::string_view name) {
    return "attacks." + tuning.attackNames[attack] + '.' + std::string(name);
}

std::string timingField(const duel::Tuning& tuning, Phase phase, int attack, int stage) {
    switch (phase) {
    case Phase::Windup:
        return attackField(tuning, attack, "windup");
    case Phase::Strike:
        return attackField(tuning, attack, "strike");
    case Phase::Recover:
        return attackField(tuning, attack, "recover");
    case Phase::Stagger:
        return "boss.stagger";
    case Phase::Gap:
        if (stagePlayed(tuning, stage).gapSeconds != duel::unlimited)
            return "stages." + std::to_string(tuning.rules.phases ? stage : 0) + ".gap";
        return "boss.gap";
    case Phase::Reel:
        return "punish.reel";
    case Phase::Stun:
        return tuning.rules.punishWindow ? "punish.duration" : "punish.durationWhenOff";
    case Phase::Transition:
        break;
    }
    return "stages." + std::to_string(stage) + ".transition";
}

std::vector<int> loopOf(const duel::Tuning& tuning, int stage) {
    const duel::StageTuning& played = stagePlayed(tuning, stage);
    std::vector<int> loop = played.chooses() ? attacksIn(tuning, stage) : played.pattern;
    if (const int finisher = finisherOf(tuning, stage); finisher != noAttack) {
        if (played.chooses())
            std::erase(loop, finisher);
        loop.push_back(finisher);
    }
    return loop;
}

std::vector<int> attacksIn(const duel::Tuning& tuning, int stage) {
    const duel::StageTuning& played = stagePlayed(tuning, stage);
    std::vector<int> attacks;
    const auto add = [&](int attack) {
        if (attack != noAttack && std::ranges::count(attacks, attack) == 0)
            attacks.push_back(attack);
    };
    std::ranges::for_each(played.pattern, add);
    std::ranges::for_each(played.choices, add, &duel::Choice::attack);
    add(played.opener);
    add(finisherOf(tuning, stage));
    for (std::size_t index = 0; index < attacks.size(); ++index) // It grows meanwhile.
        std::ranges::for_each(tuning.attacks[attacks[index]].followUps, add, &duel::FollowUp::attack);
    return attacks;
}

bool isUsed(const duel::Tuning& tuning, int attack) {
    return std::ranges::count(attacksIn(tuning, firstStageWith(tuning, attack)), attack) > 0;
}

int firstStageWith(const duel::Tuning& tuning, int attack) {
    for (int stage = 0; stage < std::ssize(tuning.stages); ++stage)
        if (std::ranges::count(attacksIn(tuning, stage), attack) > 0)
            return stage;
    return 0;
}

double healthShareOf(const duel::Tuning& tuning, int stage) {
    return stage == 0 ? 1 : tuning.stages[stage].threshold;
}

StartPoint startOf(const duel::Tuning& tuning, int stage, int slot) {
    // Health is kept in millionths, and rounding up would land in the stage before.
    const double share = std::floor(healthShareOf(tuning, stage) * 1e6 + 1e-6) / 1e6;
    const bool named = slot >= 0 && stagePlayed(tuning, stage).chooses();
    return duel::startAt(std::max(share, 1e-6),
                         named ? 1 + loopOf(tuning, stage).at(slot) : std::max(slot, 0));
}

PlanRow planRow(const duel::Tuning& tuning, int stage, int attack) {
    RowBuilder builder{tuning, {.stage = stage, .healthShare = healthShareOf(tuning, stage), .loop = {0, 0}}};
    if (stage > 0 && tuning.rules.phases)
        builder.append(Phase::Transition, builder.ticksOf(Phase::Transition));
    builder.row.loop.begin = builder.row.loop.end;
    builder.walk();
    if (attack == noAttack)
        return builder.row;
    const std::vector<PlanRow> rows = splitByAttack(builder.row);
    return rows.at(std::ranges::find(rows, attack, &PlanRow::attack) - rows.begin());
}

std::vector<PlanRow> planRows(const duel::Tuning& tuning) {
    std::vector<PlanRow> rows;
    for (int stage = 0; stage < std::ssize(tuning.stages); ++stage)
        if (stagePlayed(tuning, stage).chooses())
            std::ranges::move(splitByAttack(planRow(tuning, stage)), std::back_inserter(rows));
        else
            rows.push_back(planRow(tuning, stage));
    return rows;
}

double secondsToEndAt(const Preset& preset, int stage, std::size_t bar, double end, int attack) {
    duel::Compiler tuning(preset);
    const PlanBar dragged = planRow(tuning, stage, attack).bars[bar];
    const Slot slot = preset.slotAt(dragged.path).value();
    // A field may be scaled, and may move earlier bars too, so the answer is searched for in the layout
    // itself.
    const auto endWith = [&](int frames) {
        tuning.change(preset, slot, secondsOf(frames, tuning.frameRate));
        return planRow(tuning, stage, attack).bars[bar].span.end;
    };
    int low = 0;
    int high = int(longestTimingSeconds * tuning.frameRate);
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        (endWith(middle) < end ? low : high) = middle;
    }
    const double seconds = secondsOf(end - endWith(low) < endWith(high) - end ? low : high, tuning.frameRate);
    return dragged.phase == Phase::Strike ? std::max(seconds, shortestStrike(preset, slot.entry.key))
                                          : seconds;
}

double nudged(double seconds, int frames, double frameRate) {
    return secondsOf(std::round(seconds * frameRate) + frames, frameRate);
}

std::optional<PlanPosition> positionIn(const PlanRow& row, const duel::World& world) {
    const duel::Boss& boss = world.boss;
    const bool attacking =
        boss.phase == Phase::Windup || boss.phase == Phase::Strike || boss.phase == Phase::Recover;
    if (row.stage != boss.stage ||
        (row.attack != noAttack && boss.attack != row.attack && boss.phase <= Phase::Gap))
        return {};
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < row.bars.size(); ++index) {
        const PlanBar& bar = row.bars[index];
        const bool candidate = bar.phase == boss.phase &&
                               (bar.role == Role::Loop || bar.role == Role::AfterOpening) &&
                               (!attacking || bar.attack == boss.attack);
        // A shuffled loop has the attack in another slot.
        if (candidate && (!found || bar.slot == boss.slot))
            found = index;
    }
    if (!found)
        return {};
    const Span span = row.bars[*found].span;
    const Tick tick = boss.phase == Phase::Windup ? span.end - (boss.phaseSpan.end - world.tick)
                                                  : span.begin + (world.tick - boss.phaseSpan.begin);
    // A recovery may run on into its stretch.
    const Tick last = boss.phase == Phase::Recover ? row.loop.end : span.end;
    return PlanPosition{*found, std::clamp(tick, span.begin, last)};
}

std::vector<WindupPoint> windupCurve(const duel::Tuning& tuning, int attack) {
    constexpr int pointsPerStage = 40;
    const int stages = int(tuning.stages.size());
    std::vector<WindupPoint> curve;
    for (int stage = 0; stage < stages; ++stage) {
        const double from = healthShareOf(tuning, stage);
        const double to = stage + 1 < stages ? tuning.stages[stage + 1].threshold : 0;
        for (int point = 0; point <= pointsPerStage; ++point) {
            const double share = std::lerp(from, to, double(point) / pointsPerStage);
            curve.push_back({share, windupTicks(tuning, attack, stage, share)});
        }
    }
    return curve;
}

} // namespace golem
