#include "game/formats/exports/Derived.h"
#include "game/formats/exports/Export.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "game/sim/threefold/Tuning.h"

#include <nlohmann/json.hpp>

namespace golem {
namespace {

Json typed(const char* type) {
    return {{"type", type}};
}

Json listOf(const Json& item) {
    return {{"type", "array"}, {"items", item}};
}

Json nameSchema() {
    return {{"type", "string"}, {"minLength", 1}, {"maxLength", longestName}};
}

Json valuesOf(const Field& field) {
    if (field.type == FieldType::Number || field.type == FieldType::Count)
        return {{"type", field.type == FieldType::Count ? "integer" : "number"},
                {"minimum", jsonNumber(field.minimum)},
                {"maximum", jsonNumber(field.maximum)}};
    if (field.type == FieldType::Switch)
        return typed("boolean");
    if (field.type == FieldType::Choice)
        return {{"enum", field.choices}};
    if (field.type == FieldType::Colour)
        return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    if (field.type == FieldType::Pattern)
        return {{"type", "array"},
                {"items", nameSchema()},
                {"minItems", 1},
                {"maxItems", duel::maxPatternLength}};
    return std::holds_alternative<Names>(field.standard) ? listOf(typed("string")) : nameSchema();
}

Json schemaOf(const Field& field) {
    std::string description(field.help);
    if (!unitName(field.unit).empty())
        description += " Unit: " + std::string(unitName(field.unit)) + '.';
    if (field.applies)
        description += " Applies when " + std::string(field.appliesWhen) + '.';
    Json values = valuesOf(field);
    if (!field.nullMeans.empty()) {
        description += " Null for " + std::string(field.nullMeans) + '.';
        values = {{"anyOf", Json::array({values, typed("null")})}};
    }
    Json schema{{"title", field.label}, {"description", description}};
    schema.update(values);
    return schema;
}

Json& memberOf(Json& object, const std::string& key) {
    object["type"] = "object";
    object["additionalProperties"] = false;
    return object["properties"][key];
}

Json& eachOf(Json& collection, const std::string& name) {
    const std::map<std::string, int> lists{
        {"stages", duel::maxStages}, {"levels", threefold::maxLevels}, {"spawners", threefold::maxSpawners}};
    if (lists.contains(name)) {
        collection.update({{"type", "array"}, {"minItems", 1}, {"maxItems", lists.at(name)}});
        return collection["items"];
    }
    if (name == "enemies") {
        collection.update({{"type", "object"}, {"propertyNames", {{"enum", threefold::enemyKeys}}}});
        return collection["additionalProperties"];
    }
    collection.update(
        {{"type", "object"}, {"propertyNames", nameSchema()}, {"maxProperties", duel::maxAttacks}});
    return collection["additionalProperties"];
}

Json& placeOf(Json& root, const Field& field) {
    Json* place = &root;
    std::string before;
    for (std::string_view rest = field.path; !rest.empty();) {
        const std::string segment(rest.substr(0, rest.find('.')));
        rest.remove_prefix(std::min(rest.size(), segment.size() + 1));
        place = segment == "*" ? &eachOf(*place, before) : &memberOf(*place, segment);
        before = segment;
    }
    return *place;
}

bool isIn(RuleSet ruleSet, const Field& field) {
    return std::ranges::count(fieldTable(ruleSet), field.path, &Field::path) > 0;
}

/// Forbids the fields that only `other` has. The two rule sets share no object but the hero.
Json without(RuleSet other, RuleSet own) {
    constexpr std::string_view hero = "hero.";
    Json schema;
    for (const Field& field : fieldTable(other)) {
        if (isIn(own, field))
            continue;
        const bool ofHero = field.path.starts_with(hero);
        const std::string_view path = field.path.substr(ofHero ? hero.size() : 0);
        Json& object = ofHero ? schema["properties"]["hero"] : schema;
        object["properties"][std::string(path.substr(0, path.find('.')))] = false;
    }
    return schema;
}

Json holding(const std::string& key, const Names& values) {
    return {{"required", Names{key}}, {"properties", {{key, {{"enum", values}}}}}};
}

/// Later releases may add members, so it stays open.
Json recordOf(const Json& required, const Json& optional = Json::object()) {
    Json record{{"type", "object"}, {"required", Json::array()}, {"properties", required}};
    for (const auto& member : required.items())
        record["required"].push_back(member.key());
    record["properties"].update(optional);
    return record;
}

Json derivedSchema() {
    const Json text = typed("string");
    const Json timing{
        {"seconds", typed("number")}, {"ticks", typed("integer")}, {"frames", typed("integer")}};
    const auto timingWith = [&](const char* key) {
        Json members = timing;
        members[key] = text;
        return members;
    };
    const Json press{{"attack", {{"type", Json::array({"string", "null"})}}},
                     {"answer", {{"enum", answerNames()}}},
                     {"from", recordOf(timing)},
                     {"until", recordOf(timing)}};
    Json schema = recordOf(
        {{"ticksPerSecond", typed("integer")},
         {"timings", listOf(recordOf(timingWith("path")))},
         {"windows", listOf(recordOf(timingWith("id"), {{"attack", text}, {"stage", typed("integer")}}))}},
        {{"presses", listOf(recordOf(press))},
         {"loops", listOf(listOf(recordOf({{"attack", text}, {"start", recordOf(timing)}})))},
         {"chances", listOf(recordOf({{"path", text}, {"share", typed("number")}}))}});
    schema["description"] = "What the JSON export adds for other engines. It is ignored on loading.";
    return schema;
}

} // namespace

std::string presetSchema() {
    const auto requiring = [](const Names& keys) { return Json{{"required", keys}}; };
    Json root{
        {"$schema", "http://json-schema.org/draft-07/schema#"},
        {"title", "Golem Breaker preset"},
        {"anyOf", Json::array({requiring({"base"}), requiring({"format", "version", "attacks", "stages"}),
                               requiring({"format", "version", "mode", "levels"})})}};
    memberOf(root, "$schema") = typed("string");
    memberOf(root, "format") = {{"const", presetFormat}};
    memberOf(root, "version") = {{"const", presetVersion}};
    memberOf(root, "base") = {{"description", "The built-in that gives whatever this file leaves out."},
                              {"enum", allBuiltInNames()}};
    memberOf(root, "mode") = {{"description", "The rule set. Without it, that of the base, or else a duel."},
                              {"enum", Names{modeName(RuleSet::Duel), modeName(RuleSet::Threefold)}}};
    for (const Field& field : fieldTable())
        placeOf(root, field) = schemaOf(field);
    for (const Field& field : fieldTable(RuleSet::Threefold))
        if (!isIn(RuleSet::Duel, field))
            placeOf(root, field) = schemaOf(field);
    memberOf(root, "derived") = derivedSchema();
    root["if"]["anyOf"] = {holding("mode", {modeName(RuleSet::Threefold)}),
                           holding("base", builtInNames(RuleSet::Threefold))};
    root["then"] = without(RuleSet::Duel, RuleSet::Threefold);
    root["else"] = without(RuleSet::Threefold, RuleSet::Duel);
    return root.dump(2) + '\n';
}

} // namespace golem
