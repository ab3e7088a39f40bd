#include "game/duel/formats/PlaytestJson.h"

#include "game/duel/players/ModelLimits.h"
#include "game/preset/Json.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace golem {
namespace {

using namespace playtest;

Json figure(double number) {
    return std::round(number * 1e6) / 1e6;
}

Json pair(Interval interval) {
    return Json::array({figure(interval.low), figure(interval.high)});
}

template <typename Items, typename Convert>
Json listOf(const Items& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(convert(item));
    return list;
}

template <typename Convert>
Json byAttack(const std::vector<AttackResult>& attacks, Convert convert) {
    Json object = Json::object();
    for (const AttackResult& attack : attacks)
        object[attack.name] = convert(attack);
    return object;
}

Json fixJson(const Fix& fix) {
    Json values = Json::object();
    for (const Change& change : fix.changes)
        std::visit(
            [&]<typename Held>(const Held& held) {
                if constexpr (std::is_same_v<Held, Null>)
                    values[change.path] = nullptr;
                else
                    values[change.path] = held;
            },
            change.value);
    return {{"label", fix.label}, {"set", values}};
}

Json findingJson(const Finding& finding) {
    Json object{{"id", finding.id},
                {"severity", severityName(finding.severity)},
                {"path", finding.path},
                {"message", finding.message},
                {"fix", finding.fix ? fixJson(*finding.fix) : Json()}};
    if (finding.exploit) {
        object["script"] = finding.exploit->script;
        object["seed"] = finding.exploit->seed;
    }
    return object;
}

Names beyondModel(const BatchResult& result) {
    Names names;
    for (const AttackResult& attack : result.attacks)
        if (attack.beyondModel)
            names.push_back(attack.name);
    return names;
}

} // namespace

std::string playtestJson(const Batch& batch, const BatchResult& result) {
    const auto share = [](const Rate& rate) { return figure(rate.share()); };
    const auto chances = [](const Rate& rate) { return rate.outOf; };
    const Json document{
        {"note", modelCaveat},
        {"player", standInName(batch.player)},
        {"fights", batch.fights},
        {"attempts", batch.attempts},
        {"seed", batch.seed},
        {"winRate", share(result.wins())},
        {"winRateInterval", pair(result.wins().interval())},
        {"timeoutRate", share(result.attempts.back().timeouts)},
        {"medianSeconds", figure(result.medianSeconds)},
        {"usualSeconds", pair(result.usualSeconds)},
        {"ticks", result.ticks},
        {"hitRate", byAttack(result.attacks, [&](auto& attack) { return share(attack.hits); })},
        {"hitRateBySeen",
         byAttack(result.attacks, [&](auto& attack) { return listOf(attack.hitsBySeen, share); })},
        {"meetingsBySeen",
         byAttack(result.attacks, [&](auto& attack) { return listOf(attack.hitsBySeen, chances); })},
        {"deaths", result.attacks.front().deaths.outOf},
        {"deathsByAttack",
         byAttack(result.causesOfDeath(), [&](auto& attack) { return share(attack.deaths); })},
        {"progressByAttempt",
         listOf(result.attempts, [](auto& attempt) { return figure(attempt.progress); })},
        {"winRateByAttempt", listOf(result.attempts, [&](auto& attempt) { return share(attempt.wins); })},
        {"hitRateByAttempt", listOf(result.attempts, [&](auto& attempt) { return share(attempt.hits); })},
        {"beyondModel", beyondModel(result)},
        {"notes", modelLimitNotes(result)}};
    return document.dump(2) + '\n';
}

std::string findingsJson(const Verdict& verdict) {
    const Json document{{"note", modelCaveat},
                        {"findings", listOf(verdict.findings, findingJson)},
                        {"muted", verdict.muted},
                        {"notes", verdict.notes}};
    return document.dump(2) + '\n';
}

const char* severityName(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

} // namespace golem
