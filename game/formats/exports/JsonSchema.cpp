#include "game/fight/RuleSet.h"
#include "game/formats/exports/DerivedExports.h"
#include "game/formats/exports/Export.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"

#include <nlohmann/json.hpp>

namespace golem {
namespace {

Json typed(const char* type) {
    return {{"type", type}};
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
    if (field.type == FieldType::File)
        return {{"type", "string"}, {"minLength", 1}, {"maxLength", longestPath}};
    if (field.type == FieldType::Pattern)
        return {
            {"type", "array"}, {"items", nameSchema()}, {"minItems", 1}, {"maxItems", int(field.maximum)}};
    return std::holds_alternative<Names>(field.standard) ? listSchema(typed("string")) : nameSchema();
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

Json& eachOf(Json& list, const Collection& collection) {
    if (collection.keys == Collection::Keys::Numbered) {
        list.update({{"type", "array"}, {"minItems", collection.least}, {"maxItems", collection.most}});
        return list["items"];
    }
    if (collection.keys == Collection::Keys::Fixed)
        list.update({{"type", "object"}, {"propertyNames", {{"enum", collection.fixedKeys}}}});
    else
        list.update(
            {{"type", "object"}, {"propertyNames", nameSchema()}, {"maxProperties", collection.most}});
    return list["additionalProperties"];
}

/// `ownPath` lies in an entry of `collection`, or with none at the top.
Json& placeOf(Json& root, const Collection* collection, std::string_view ownPath) {
    Json* place =
        collection ? &eachOf(placeOf(root, collection->parent, collection->ownPath()), *collection) : &root;
    for (const std::string& key : partsOf(ownPath))
        place = &memberOf(*place, key);
    return *place;
}

/// Forbids, by the first key that `own` lacks, each field that only other rule sets have.
Json onlyFieldsOf(const Schema& own) {
    const auto ownHas = [&](const std::string& prefix) {
        return std::ranges::any_of(own.fields(), [&](const Field& field) {
            return (std::string(field.path) + '.').starts_with(prefix);
        });
    };
    Json schema;
    for (const Schema* other : allSchemas())
        for (const Field& field : other->fields()) {
            if (own.field(field.path))
                continue;
            Json* place = &schema;
            std::string prefix;
            for (const std::string& key : partsOf(field.path)) {
                place = &(*place)["properties"][key];
                if (!ownHas(prefix += key + '.'))
                    break;
            }
            *place = false;
        }
    return schema;
}

/// What a file with no base must give.
Json requiredOf(const Schema& schema) {
    Names keys{"format", "version"};
    if (!schema.isDefault())
        keys.emplace_back("mode");
    for (const Collection* collection : schema.collections())
        if (!collection->parent && collection->keys != Collection::Keys::Fixed && collection->least > 0)
            keys.emplace_back(collection->path);
    return {{"required", keys}};
}

Json holding(const std::string& key, const Names& values) {
    return {{"required", Names{key}}, {"properties", {{key, {{"enum", values}}}}}};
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
    Json optional = Json::object();
    for (const RuleSet* ruleSet : ruleSets())
        optional.update(ruleSet->exports().jsonSchema(recordSchema(timing, {})));
    Json schema = recordSchema(
        {{"ticksPerSecond", typed("integer")},
         {"timings", listSchema(recordSchema(timingWith("path"), {}))},
         {"windows",
          listSchema(recordSchema(timingWith("id"), {{"attack", text}, {"stage", typed("integer")}}))}},
        optional);
    schema["description"] = "What the JSON export adds for other engines. It is ignored on loading.";
    return schema;
}

} // namespace

Json listSchema(const Json& item) {
    return {{"type", "array"}, {"items", item}};
}

Json recordSchema(const Json& required, const Json& optional) {
    Json record{{"type", "object"}, {"required", Json::array()}, {"properties", required}};
    for (const auto& member : required.items())
        record["required"].push_back(member.key());
    if (!optional.is_null())
        record["properties"].update(optional);
    return record;
}

std::string presetSchema() {
    Json root{{"$schema", "http://json-schema.org/draft-07/schema#"},
              {"title", "Golem Breaker preset"},
              {"anyOf", Json::array({Json{{"required", Names{"base"}}}})}};
    Names modes;
    for (const Schema* schema : allSchemas()) {
        root["anyOf"].push_back(requiredOf(*schema));
        modes.push_back(schema->mode());
    }
    memberOf(root, "$schema") = typed("string");
    memberOf(root, "format") = {{"const", presetFormat}};
    memberOf(root, "version") = {{"const", presetVersion}};
    memberOf(root, "base") = {{"description", "The built-in that gives whatever this file leaves out."},
                              {"enum", allBuiltInNames()}};
    memberOf(root, "mode") = {{"description", "The rule set. Without it, that of the base, or else a duel."},
                              {"enum", modes}};
    for (const Schema* schema : allSchemas())
        for (const Field& field : schema->fields())
            if (Json& place = placeOf(root, field.collection, field.ownPath()); place.is_null())
                place = schemaOf(field);
    memberOf(root, "derived") = derivedSchema();
    Json* otherwise = &root;
    for (const Schema* schema : allSchemas().subspan(1)) {
        (*otherwise)["if"]["anyOf"] = {holding("mode", {schema->mode()}),
                                       holding("base", builtInNames(*schema))};
        (*otherwise)["then"] = onlyFieldsOf(*schema);
        otherwise = &(*otherwise)["else"];
    }
    *otherwise = onlyFieldsOf(*allSchemas().front());
    return root.dump(2) + '\n';
}

} // namespace golem
