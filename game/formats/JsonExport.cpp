#include "game/formats/JsonExport.h"

#include "game/preset/Compile.h"
#include "game/preset/PresetJson.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace golem {
namespace {

using namespace duel;

/// Adds the three spellings of a length to `entry`.
Json timed(Json entry, double seconds, Tick ticks, double frameRate) {
    entry["seconds"] = jsonNumber(seconds);
    entry["ticks"] = ticks;
    entry["frames"] = std::llround(seconds * frameRate + 1e-9);
    return entry;
}

Json timings(const Preset& preset, double frameRate) {
    Json list = Json::array();
    for (const Slot& slot : preset.activeSlots())
        if (slot.field->unit == Unit::Seconds) {
            const double seconds = preset.number(slot.path());
            list.push_back(timed({{"path", slot.path()}}, seconds, toTicks(seconds), frameRate));
        }
    return list;
}

/// The lengths that the rules work out from the fields.
class Windows {
public:
    explicit Windows(const Tuning& tuning) : m_tuning(tuning) {
        const DodgeTuning& dodge = tuning.hero.dodge;
        add({{"id", "dodgePeriod"}}, dodge.period());
        add({{"id", "vulnerableBetweenDodges"}}, std::max(dodge.period() - dodge.invulnerable, 0));
        if (tuning.punish.after == PunishAfter::Loop)
            add({{"id", "stun"}}, stunTicks(tuning));
        for (int attack = 0; attack < std::ssize(tuning.attacks); ++attack)
            addAttack(attack);
        for (int stage = 0; stage < std::ssize(tuning.stages); ++stage)
            addStage(stage);
    }

    const Json& list() const { return m_list; }

private:
    void add(Json entry, Tick ticks) {
        const double seconds = std::round(toSeconds(ticks) * 1e6) / 1e6;
        m_list.push_back(timed(std::move(entry), seconds, ticks, m_tuning.frameRate));
    }

    void addAttack(int attack) {
        const AttackTuning& values = m_tuning.attacks[attack];
        const auto about = [&](const char* id) {
            return Json{{"id", id}, {"attack", m_tuning.attackNames[attack]}};
        };
        add(about("wholeStrike"), values.strikeTicks());
        add(about("windupAtNoHealth"), windupTicks(m_tuning, attack, stageAt(m_tuning, 0), 0));
        if (values.kind != AttackKind::Slam)
            return;
        // An opening appears after that tick's presses.
        add(about("openingAccepts"), std::max(values.opening - 1, 0));
        add(about("recoverAfterMiss"), std::max(values.recover, values.opening));
        add(about("dodgeWindow"), values.rollAvoids ? m_tuning.hero.dodge.invulnerable : 0);
    }

    void addStage(int stage) {
        add({{"id", "gap"}, {"stage", stage}}, gapTicks(m_tuning, stage));
        const std::vector<int>& pattern = patternOf(m_tuning, stage);
        std::set<int> attacks(pattern.begin(), pattern.end());
        attacks.insert(finisherOf(m_tuning, stage));
        attacks.erase(noAttack);
        for (const int attack : attacks)
            add({{"id", "windup"}, {"stage", stage}, {"attack", m_tuning.attackNames[attack]}},
                windupTicks(m_tuning, attack, stage, m_tuning.stages[stage].threshold));
    }

    const Tuning& m_tuning;
    Json m_list = Json::array();
};

} // namespace

std::string exportJson(const Preset& preset) {
    const Tuning tuning = compile(preset);
    Json tree = presetTree(preset);
    tree["derived"] = {{"ticksPerSecond", ticksPerSecond},
                       {"timings", timings(preset, tuning.frameRate)},
                       {"windows", Windows(tuning).list()}};
    return tree.dump(2) + '\n';
}

} // namespace golem
