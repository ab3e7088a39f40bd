#include "game/formats/exports/Derived.h"

#include "game/preset/Compile.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace golem {
namespace {

using namespace duel;
using Role = PlanBar::Role;

/// The same fight with a loop of one attack.
Tuning alone(Tuning tuning, int attack) {
    tuning.stages.resize(1);
    tuning.stages[0].pattern = {attack};
    tuning.escalation.finisher = noAttack;
    return tuning;
}

void addFight(Derived& derived, const Tuning& tuning) {
    const DodgeTuning& dodge = tuning.hero.dodge;
    derived.windows = {{"dodgePeriod", "From one dodge to the earliest next.", dodge.period()},
                       {"vulnerableBetweenDodges", "The part of that in which the hero can be hit.",
                        std::max(dodge.period() - dodge.invulnerable, 0)},
                       {"stun", "The stun in effect.", stunTicks(tuning),
                        std::ranges::any_of(planRows(tuning), [](const PlanRow& row) {
                            return std::ranges::count(row.bars, Phase::Stun, &PlanBar::phase) > 0;
                        })}};
}

void addAttack(Derived& derived, const Tuning& tuning, int attack) {
    const AttackTuning& values = tuning.attacks[attack];
    const auto add = [&](const char* id, const char* meaning, Tick ticks, bool applies = true) {
        derived.windows.push_back({id, meaning, ticks, applies, attack});
    };
    const std::vector<PlanBar> bars = planRow(alone(tuning, attack), 0).bars;
    const auto opening = std::ranges::find(bars, Role::Opening, &PlanBar::role);
    const bool opens = opening != bars.end();
    const Tick openingTicks = opens ? opening->span.length() : 0;
    add("wholeStrike", "The strike with all its volleys.", values.strikeTicks());
    add("windupAtNoHealth", "The shortest that the windup can become.",
        windupTicks(tuning, attack, stageAt(tuning, 0), 0));
    // An opening appears after that tick's presses.
    add("openingAccepts", "The time in which the opening accepts a blow.", std::max(openingTicks - 1, 0),
        opens);
    add("recoverAfterMiss", "The recovery, stretched by the opening.", std::max(values.recover, openingTicks),
        opens);
    add("dodgeWindow", "The time in which a dodge's invulnerability covers a slam's judgement.",
        values.rollAvoids ? tuning.hero.dodge.invulnerable : 0, values.kind == AttackKind::Slam);
}

void addPresses(Derived& derived, const Tuning& whole, int attack) {
    const Tuning tuning = alone(whole, attack);
    const PlanRow row = planRow(tuning, 0);
    for (const PressWindow& window : pressWindows(tuning, row)) {
        const auto target = std::ranges::find_if(row.bars, [&](const PlanBar& bar) {
            return (bar.role == Role::Opening || bar.phase == Phase::Stun) &&
                   bar.span.end > window.span.begin;
        });
        if (window.answer != Answer::Strike || target == row.bars.end() || target->attack == attack)
            derived.presses.push_back({window.answer, window.span, attack});
        else if (const Tick stun = target->span.begin;
                 attack == loopOf(whole, 0).back() && window.span.end > stun)
            derived.presses.push_back(
                {window.answer, {std::max(window.span.begin - stun, 0), window.span.end - stun}});
    }
}

void addStage(Derived& derived, const Tuning& tuning, const PlanRow& row) {
    const auto add = [&](const char* id, const char* meaning, Tick ticks, int attack = noAttack) {
        derived.windows.push_back({id, meaning, ticks, true, attack, row.stage});
    };
    add("gap", "The gap after each attack.", gapTicks(tuning, row.stage));
    add("loopLength", "One loop, against a hero who avoids every attack and never strikes back.",
        row.loop.length());
    std::vector<Derived::Step>& steps = derived.loops.emplace_back();
    std::set<int> listed;
    for (const PlanBar& bar : row.bars) {
        if (bar.phase != Phase::Windup)
            continue;
        steps.push_back({bar.attack, bar.span.begin - row.loop.begin, bar.span.length()});
        if (listed.insert(bar.attack).second)
            add("windup", "The windup as the stage begins.", bar.span.length(), bar.attack);
    }
}

} // namespace

Timing Timing::ofSeconds(double seconds, double frameRate) {
    return {seconds, toTicks(seconds), int(std::lround(seconds * frameRate + 1e-9))};
}

Timing Timing::ofTicks(Tick ticks, double frameRate) {
    Timing timing = ofSeconds(toSeconds(ticks), frameRate);
    timing.seconds = std::round(timing.seconds * 1e6) / 1e6;
    return timing;
}

Derived::Derived(const Tuning& tuning) {
    addFight(*this, tuning);
    for (int attack = 0; attack < std::ssize(tuning.attacks); ++attack) {
        addAttack(*this, tuning, attack);
        addPresses(*this, tuning, attack);
    }
    for (const PlanRow& row : planRows(tuning))
        addStage(*this, tuning, row);
}

const Names& answerNames() {
    static const Names names{"rollThrough", "rollClear", "jump", "step", "strike"};
    return names;
}

std::string asciiUnitName(Unit unit) {
    return std::string(unit == Unit::Acceleration ? "units/s^2" : unitName(unit));
}

std::vector<NamedTiming> derivedTimings(const Preset& preset) {
    if (!preset.isDuel())
        return {};
    const Tuning tuning = compile(preset);
    const Derived derived(tuning);
    std::vector<NamedTiming> list;
    const auto add = [&](const std::string& path, Tick ticks) {
        list.push_back({std::string(derivedPrefix) + path, Timing::ofTicks(ticks, tuning.frameRate)});
    };
    const auto ofAttack = [&](int attack) {
        return attack == noAttack ? "" : "attacks." + tuning.attackNames[attack] + '.';
    };
    for (const Derived::Window& window : derived.windows) {
        const std::string stage =
            window.stage == Derived::noStage ? "" : "stages." + std::to_string(window.stage) + '.';
        if (window.applies)
            add(stage + ofAttack(window.attack) + window.id, window.ticks);
    }
    std::map<std::string, int> counts;
    for (const PressWindow& press : derived.presses) {
        std::string path = (press.attack == noAttack ? "stun." : ofAttack(press.attack)) + "presses." +
                           answerNames()[std::size_t(press.answer)];
        const int earlier = counts[path]++;
        path += '.' + std::to_string(earlier);
        add(path + ".from", press.span.begin);
        add(path + ".until", press.span.end);
    }
    return list;
}

} // namespace golem
