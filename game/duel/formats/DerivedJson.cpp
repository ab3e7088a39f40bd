#include "game/duel/analysis/HitLog.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/formats/Derived.h"
#include "game/duel/formats/DuelExports.h"

#include <nlohmann/json.hpp>

namespace golem {
namespace {

using duel::Tuning;

Json windows(const Tuning& tuning, const Derived& derived) {
    Json list = Json::array();
    for (const Derived::Window& window : derived.windows) {
        Json entry{{"id", window.id}};
        if (window.stage != Derived::noStage)
            entry["stage"] = window.stage;
        if (window.attack != noAttack)
            entry["attack"] = tuning.attackNames[window.attack];
        if (window.applies)
            list.push_back(timed(entry, window.length));
    }
    return list;
}

Json presses(const Tuning& tuning, const Derived& derived) {
    Json list = Json::array();
    for (const Derived::Press& press : derived.presses)
        list.push_back(
            {{"attack", press.attack == noAttack ? Json() : Json(tuning.attackNames[press.attack])},
             {"answer", answerNames()[std::size_t(press.answer)]},
             {"from", timed({}, press.from)},
             {"until", timed({}, press.until)}});
    return list;
}

Json liveHits(const Tuning& tuning, const Derived& derived) {
    Json list = Json::array();
    for (const LiveHit& hit : derived.hits)
        list.push_back({{"attack", tuning.attackNames[hit.attack]},
                        {"hit", hit.hit},
                        {"copy", hit.copy},
                        {"first", timed({}, hit.first)},
                        {"last", timed({}, hit.last)}});
    return list;
}

Json loops(const Tuning& tuning, const Derived& derived) {
    Json list = Json::array();
    for (const std::vector<Derived::Step>& loop : derived.loops) {
        Json steps = Json::array();
        for (const Derived::Step& step : loop)
            steps.push_back({{"attack", tuning.attackNames[step.attack]}, {"start", timed({}, step.start)}});
        list.push_back(steps);
    }
    return list;
}

} // namespace

std::string DuelExports::tuningHash(const Preset& preset) const {
    return presetHash(preset);
}

void DuelExports::addToJson(Json& json, const Preset& preset) const {
    const Tuning tuning = duel::compile(preset);
    const Derived derived(preset, tuning);
    json["presetHash"] = tuningHash(preset);
    json["windows"] = windows(tuning, derived);
    json["presses"] = presses(tuning, derived);
    json["loops"] = loops(tuning, derived);
    json["live"] = liveHits(tuning, derived);
}

Json DuelExports::jsonSchema(const Json& timing) const {
    const Json press{{"attack", {{"type", Json::array({"string", "null"})}}},
                     {"answer", {{"enum", answerNames()}}},
                     {"from", timing},
                     {"until", timing}};
    const Json step{{"attack", {{"type", "string"}}}, {"start", timing}};
    const Json whole{{"type", "integer"}};
    const Json live{{"attack", {{"type", "string"}}},
                    {"hit", whole},
                    {"copy", whole},
                    {"first", timing},
                    {"last", timing}};
    return {{"presetHash", {{"type", "string"}}},
            {"live", listSchema(recordSchema(live, {}))},
            {"presses", listSchema(recordSchema(press, {}))},
            {"loops", listSchema(listSchema(recordSchema(step, {})))}};
}

} // namespace golem
