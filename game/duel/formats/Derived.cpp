#include "game/duel/formats/Derived.h"

#include "game/duel/fields/Compile.h"
#include "game/duel/formats/DuelExports.h"
#include "game/preset/Problems.h"

#include <algorithm>
#include <map>
#include <set>

namespace golem {
namespace {

using namespace duel;
using Role = PlanBar::Role;

/// The same fight with a loop of one attack.
Tuning alone(Tuning tuning, int attack) {
    tuning.stages = {{.pattern = {attack}}};
    tuning.escalation.finisher = noAttack;
    return tuning;
}

bool hasFixedLoop(const Tuning& tuning, int stage) {
    const auto isFollowed = [&](int attack) { return !tuning.attacks[attack].followUps.empty(); };
    return !stagePlayed(tuning, stage).chooses() && gapJitterSeconds(tuning, stage) == 0 &&
           std::ranges::none_of(loopOf(tuning, stage), isFollowed);
}

Tick shortestWindupOf(const Tuning& tuning, int attack) {
    Tick shortest = windupTicks(tuning, attack, stageAt(tuning, 0), 0);
    for (int stage = 0; stage < stageAt(tuning, 0); ++stage)
        shortest = std::min(shortest, windupTicks(tuning, attack, stage, tuning.stages[stage + 1].threshold));
    return shortest;
}

class Deriver {
public:
    Deriver(Derived& derived, const Preset& preset, const Tuning& tuning)
        : m_derived(derived), m_tuning(tuning), m_frames(preset, tuning) {}

    void addFight() {
        const DodgeTuning& ticks = m_tuning.hero.dodge;
        const DodgeTuning frames = m_frames.dodge();
        const auto exposed = [](const DodgeTuning& dodge) {
            return std::max(dodge.period() - dodge.invulnerable, 0);
        };
        const std::vector<PlanBar> bars = planRow(m_tuning, 0).bars;
        const auto stun = std::ranges::find(bars, Phase::Stun, &PlanBar::phase);
        const bool stuns = stun != bars.end();
        m_derived.windows = {
            {"dodgePeriod", "From one dodge to the earliest next.",
             ticks.enabled ? Timing::ofTicks(ticks.period(), frames.period()) : Timing(), ticks.enabled},
            {"vulnerableBetweenDodges", "The part of that in which the hero can be hit.",
             ticks.enabled ? Timing::ofTicks(exposed(ticks), exposed(frames)) : Timing(), ticks.enabled},
            {"stun", "The stun in effect.", stuns ? lengthOf(*stun) : Timing(), stuns}};
    }

    void addAttack(int attack) {
        const AttackTuning& values = m_tuning.attacks[attack];
        const auto add = [&](const char* id, const char* meaning, Timing length, bool applies = true) {
            m_derived.windows.push_back({id, meaning, applies ? length : Timing(), applies, attack});
        };
        const Tuning tuning = alone(m_tuning, attack);
        const PlanRow row = planRow(tuning, 0);
        const bool opens = std::ranges::count(row.bars, Role::Opening, &PlanBar::role) > 0;
        const Tick shortestWindup = shortestWindupOf(m_tuning, attack);
        add("wholeStrike", "The strike with all its volleys.", lengthOf(row, Phase::Strike));
        add("windupAtNoHealth", "The shortest that the windup can become.",
            Timing::ofTicks(shortestWindup,
                            m_frames.ofShortened(attackField(m_tuning, attack, "windup"), shortestWindup)));
        // An opening appears after that tick's presses.
        add("openingAccepts", "The time in which the opening accepts a blow.",
            roundedDown(std::max(values.opening - 1, 0)), opens);
        add("recoverAfterMiss", "The recovery, stretched by the opening.", lengthOf(row, Phase::Recover),
            opens);
        add("dodgeWindow", "The time in which a dodge's invulnerability covers a slam's judgement.",
            roundedDown(values.rollAvoids() ? m_tuning.hero.dodge.invulnerable : 0),
            values.firstHit().judgedAtEnd && values.firstHit().from == Placement::Boss);
        addPresses(tuning, row, attack);
        std::ranges::move(m_frames.liveHits(attack), std::back_inserter(m_derived.hits));
    }

    void addStage(const PlanRow& row) {
        const auto add = [&](const char* id, const char* meaning, Timing length, int attack = noAttack,
                             bool applies = true) {
            m_derived.windows.push_back(
                {id, meaning, applies ? length : Timing(), applies, attack, row.stage});
        };
        const bool loops = hasFixedLoop(m_tuning, row.stage);
        std::vector<Derived::Step> steps;
        int frames = 0;
        for (const PlanBar& bar : row.bars) {
            if (bar.phase == Phase::Windup)
                steps.push_back(
                    {bar.attack, Timing::ofTicks(bar.span.begin - row.loop.begin, frames), lengthOf(bar)});
            if (!bar.onBranch() && bar.phase != Phase::Transition)
                frames += m_frames.ofBar(bar);
        }
        add("gap", "The gap after each attack.",
            lengthOf(*std::ranges::find(row.bars, Phase::Gap, &PlanBar::phase)));
        add("loopLength", "One loop, against a hero who avoids every attack and never strikes back.",
            Timing::ofTicks(row.loop.length(), frames), noAttack, loops);
        std::set<int> listed;
        for (const Derived::Step& step : steps)
            if (listed.insert(step.attack).second)
                add("windup", "The windup as the stage begins.", step.windup, step.attack);
        m_derived.loops.push_back(loops ? steps : std::vector<Derived::Step>());
    }

private:
    Timing lengthOf(const PlanBar& bar) const {
        return Timing::ofTicks(bar.span.length(), m_frames.ofBar(bar));
    }

    /// All the time that the row's loop spends in this phase.
    Timing lengthOf(const PlanRow& row, Phase phase) const {
        Tick ticks = 0;
        int frames = 0;
        for (const PlanBar& bar : row.bars)
            if (bar.phase == phase && !bar.onBranch()) {
                ticks += bar.span.length();
                frames += m_frames.ofBar(bar);
            }
        return Timing::ofTicks(ticks, frames);
    }

    /// A time in which a press succeeds is never overstated.
    Timing roundedDown(Tick ticks) const {
        return Timing::ofTicks(ticks, std::max(wholeFramesIn({0, ticks}, m_tuning.frameRate).end, 0));
    }

    /// `row` is the loop of `tuning`, which has this attack alone.
    void addPresses(const Tuning& tuning, const PlanRow& row, int attack) {
        for (const PressWindow& window : pressWindows(tuning, row)) {
            const auto target = std::ranges::find_if(row.bars, [&](const PlanBar& bar) {
                return (bar.role == Role::Opening || bar.phase == Phase::Stun) &&
                       bar.span.end > window.span.begin;
            });
            if (window.answer != Answer::Strike || target == row.bars.end() || target->attack == attack)
                addPress(window.answer, window.span, attack);
            else if (const Tick stun = target->span.begin; attack == loopOf(m_tuning, 0).back())
                addPress(window.answer, {std::max(window.span.begin - stun, 0), window.span.end - stun},
                         noAttack);
        }
    }

    void addPress(Answer answer, Span ticks, int attack) {
        if (const Span frames = wholeFramesIn(ticks, m_tuning.frameRate); frames.length() > 0)
            m_derived.presses.push_back({answer, Timing::ofTicks(ticks.begin, frames.begin),
                                         Timing::ofTicks(ticks.end, frames.end), attack});
    }

    Derived& m_derived;
    const Tuning& m_tuning;
    FrameCounter m_frames;
};

} // namespace

Derived::Derived(const Preset& preset, const Tuning& tuning) {
    Deriver deriver(*this, preset, tuning);
    deriver.addFight();
    for (int attack = 0; attack < std::ssize(tuning.attacks); ++attack)
        deriver.addAttack(attack);
    for (int stage = 0; stage < std::ssize(tuning.stages); ++stage)
        deriver.addStage(planRow(tuning, stage));
}

const Names& answerNames() {
    static const Names names{"rollThrough", "rollClear", "jump", "step", "strike", "block", "parry"};
    return names;
}

std::vector<NamedTiming> DuelExports::timings(const Preset& preset) const {
    const Tuning tuning = duel::compile(preset);
    const Derived derived(preset, tuning);
    std::vector<NamedTiming> list;
    const auto add = [&](const std::string& path, Timing timing) {
        list.push_back({std::string(derivedPrefix) + path, timing});
    };
    const auto ofAttack = [&](int attack) {
        return attack == noAttack ? "" : "attacks." + tuning.attackNames[attack] + '.';
    };
    for (const Derived::Window& window : derived.windows) {
        const std::string stage =
            window.stage == Derived::noStage ? "" : "stages." + std::to_string(window.stage) + '.';
        if (window.applies)
            add(stage + ofAttack(window.attack) + window.id, window.length);
    }
    for (const LiveHit& hit : derived.hits) {
        const std::string path =
            ofAttack(hit.attack) + "live." + std::to_string(hit.hit) + '.' + std::to_string(hit.copy);
        add(path + ".first", hit.first);
        add(path + ".last", hit.last);
    }
    std::map<std::string, int> counts;
    for (const Derived::Press& press : derived.presses) {
        std::string path = (press.attack == noAttack ? "stun." : ofAttack(press.attack)) + "presses." +
                           answerNames()[std::size_t(press.answer)];
        const int earlier = counts[path]++;
        path += '.' + std::to_string(earlier);
        add(path + ".from", press.from);
        add(path + ".until", press.until);
    }
    return list;
}

} // namespace golem
