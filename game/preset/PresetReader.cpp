#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/Compile.h"
#include "game/preset/PresetJson.h"
#include "game/preset/Spelling.h"
#include "game/sim/threefold/Tuning.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace golem {
namespace {

void merge(Preset& preset, const std::string& path, const Json& json);

Value valueFor(const Slot& slot, const Json& json) {
    Value value = Names(); // What only lists accept, so that each names its own type.
    if (json.is_null())
        value = Null();
    else if (json.is_boolean())
        value = json.get<bool>();
    else if (json.is_number())
        value = json.get<double>() + 0.0; // Turns -0 into 0.
    else if (json.is_string())
        value = json.get<std::string>();
    else if (json.is_array() && std::ranges::all_of(json, &Json::is_string))
        value = json.get<Names>();
    else if (slot.field->type == FieldType::Pattern || slot.field->type == FieldType::Files)
        value = false;
    if (const auto objection = objectionTo(*slot.field, value))
        throw BadInput(slot.path(), *objection);
    return value;
}

/// Every field's path, and every path that leads to one.
Names knownPaths(const Preset& preset) {
    Names paths;
    for (const Slot& slot : preset.allSlots()) {
        const std::string path = slot.path();
        for (std::size_t dot = path.find('.'); dot != std::string::npos; dot = path.find('.', dot + 1))
            if (std::find(paths.rbegin(), paths.rend(), path.substr(0, dot)) == paths.rend())
                paths.push_back(path.substr(0, dot));
        paths.push_back(path);
    }
    return paths;
}

bool leadsToFields(const Preset& preset, const std::string& path) {
    const std::string prefix = path + '.';
    return std::ranges::any_of(fieldTable(preset.ruleSet()), [&](const Field& field) {
        if (field.path.starts_with(prefix))
            return path.find('*') == std::string::npos;
        const std::size_t star = field.path.find('*');
        if (star == std::string_view::npos || !path.starts_with(field.path.substr(0, star)))
            return false;
        for (std::size_t dot = field.path.find('.', star); dot != std::string_view::npos;
             dot = field.path.find('.', dot + 1))
            if (preset.slotAt(path + std::string(field.path.substr(dot))))
                return true;
        return false;
    });
}

[[noreturn]] void refuseUnknown(const Preset& preset, const std::string& path) {
    const std::string shown = path.size() > longestName ? inQuotes(path) : path;
    throw BadInput(shown, (preset.isDuel() ? "is not a field" : "is not a field of Threefold") +
                              didYouMean(path, knownPaths(preset)));
}

void requireObject(const std::string& path, const Json& json) {
    if (!json.is_object())
        throw BadInput(path, "must be an object in { }");
}

void mergeMembers(Preset& preset, const std::string& path, const Json& object) {
    requireObject(path, object);
    for (const auto& [key, member] : object.items())
        merge(preset, path + '.' + key, member);
}

bool hasAttack(const Preset& preset, const std::string& name) {
    return std::ranges::find(preset.attackNames(), name) != preset.attackNames().end();
}

void addAttack(Preset& preset, const std::string& name) {
    if (const auto objection = objectionTo({.type = FieldType::Text}, name))
        throw BadInput("attacks", "a name " + *objection);
    if (preset.attackNames().size() == duel::maxAttacks)
        throw BadInput("attacks",
                       "holds more than the limit of " + std::to_string(duel::maxAttacks) + " attacks");
    preset.addAttack(name);
}

void mergeAttack(Preset& preset, const std::string& name, const Json& attack) {
    const std::string path = "attacks." + name;
    requireObject(path, attack);
    if (!hasAttack(preset, name)) {
        // Without this, a misspelt name would quietly make an attack that nothing uses.
        if (!attack.contains("kind"))
            throw BadInput(path,
                           "is a new attack, so it needs a kind" + didYouMean(name, preset.attackNames()));
        addAttack(preset, name);
    }
    mergeMembers(preset, path, attack);
}

/// `path` ends in what the list's entries are called.
int lengthOfList(const std::string& path, const Json& list, int limit) {
    if (!list.is_array())
        throw BadInput(path, "must be a list in [ ]");
    if (list.size() > std::size_t(limit))
        throw BadInput(path, "holds more than the limit of " + std::to_string(limit) + ' ' +
                                 path.substr(path.rfind('.') + 1));
    return int(list.size());
}

void mergeEntries(Preset& preset, const std::string& path, const Json& list) {
    for (std::size_t index = 0; index < list.size(); ++index)
        mergeMembers(preset, path + '.' + std::to_string(index), list[index]);
}

/// The level whose list of spawners `path` is.
std::optional<int> levelOfSpawners(const Preset& preset, const std::string& path) {
    for (int level = 0; level < preset.levelCount(); ++level)
        if (path == "levels." + std::to_string(level) + ".spawners")
            return level;
    return {};
}

void replaceSpawners(Preset& preset, int level, const std::string& path, const Json& spawners) {
    preset.replaceSpawners(level, lengthOfList(path, spawners, threefold::maxSpawners));
    // A new spawner that names its weights emits only the enemies that it names.
    for (std::size_t index = 0; index < spawners.size(); ++index)
        if (spawners[index].contains("weights"))
            for (const std::string_view enemy : threefold::enemyKeys)
                preset.put(path + '.' + std::to_string(index) + ".weights." + std::string(enemy), 0.0);
    mergeEntries(preset, path, spawners);
}

void replaceStages(Preset& preset, const Json& stages) {
    preset.replaceStages(lengthOfList("stages", stages, duel::maxStages));
    double threshold = 1;
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const std::string path = "stages." + std::to_string(index);
        mergeMembers(preset, path, stages[index]);
        if (index == 0)
            continue;
        // Stages that leave their thresholds out share the remaining health evenly, in whole percents.
        const auto left = double(stages.size() - index);
        if (!preset.find(path + ".threshold"))
            preset.put(path + ".threshold", std::floor(100 * threshold * left / (left + 1) + 1e-9) / 100);
        threshold = preset.number(path + ".threshold");
    }
}

/// Objects merge, lists replace, and null is a value.
void merge(Preset& preset, const std::string& path, const Json& json) {
    if (const std::optional<Slot> slot = preset.slotAt(path)) {
        preset.put(path, valueFor(*slot, json));
    } else if (!preset.isDuel() && path == "levels") {
        preset.replaceLevels(lengthOfList(path, json, threefold::maxLevels));
        mergeEntries(preset, path, json);
    } else if (const std::optional<int> level = levelOfSpawners(preset, path)) {
        replaceSpawners(preset, *level, path, json);
    } else if (path == "mode") {
        if (json != modeName(preset.ruleSet()))
            throw BadInput(path, "must stay " + inQuotes(modeName(preset.ruleSet())) +
                                     "; for the other mode, begin from one of its presets");
    } else if (preset.isDuel() && path == "stages") {
        replaceStages(preset, json);
    } else if (preset.isDuel() && path == "attacks") {
        requireObject(path, json);
        for (const auto& [name, attack] : json.items())
            mergeAttack(preset, name, attack);
    } else if (leadsToFields(preset, path)) {
        mergeMembers(preset, path, json);
    } else {
        refuseUnknown(preset, path);
    }
}

void checkHeader(const Json& tree) {
    const bool hasBase = tree.contains("base");
    if (tree.contains("format") ? tree["format"] != presetFormat : !hasBase)
        throw BadInput("format", "must be " + inQuotes(presetFormat) + "; this does not look like a preset");
    if (hasBase && !tree.contains("version"))
        return;
    const Json version = tree.value("version", Json());
    if (version.is_number() && version > presetVersion)
        throw BadInput("version", "is " + version.dump() +
                                      ", from a newer Golem Breaker; this one reads version " +
                                      std::to_string(presetVersion));
    if (version != presetVersion)
        throw BadInput("version", "must be " + std::to_string(presetVersion));
}

RuleSet ruleSetOf(const Json& tree) {
    const Json mode = tree.value("mode", Json(modeName(RuleSet::Duel)));
    for (const RuleSet ruleSet : {RuleSet::Duel, RuleSet::Threefold})
        if (mode == modeName(ruleSet))
            return ruleSet;
    throw BadInput("mode", "must be duel or threefold" +
                               (mode.is_string() ? ", not " + inQuotes(mode.get<std::string>()) : ""));
}

Preset baseOf(const Json& tree) {
    if (!tree.contains("base"))
        return Preset(ruleSetOf(tree));
    const Json& base = tree["base"];
    if (!base.is_string() || !isBuiltIn(base.get<std::string>()))
        throw BadInput("base", "must be " + listOfAlternatives(allBuiltInNames()) +
                                   (base.is_string() ? ", not " + inQuotes(base.get<std::string>()) : ""));
    return builtInPreset(base.get<std::string>());
}

Preset finished(Preset preset) {
    preset.fillInStandards();
    requirePlayable(preset);
    return preset;
}

void applySetting(Preset& preset, const std::string& setting) {
    // An attack's name may hold "=" too, so prefer the one that ends a field's path.
    std::size_t equals = setting.find('=');
    for (std::size_t at = equals; at != std::string::npos; at = setting.find('=', at + 1))
        if (preset.slotAt(setting.substr(0, at))) {
            equals = at;
            break;
        }
    if (equals == std::string::npos || equals == 0)
        throw BadInput(inQuotes(setting), "must have the form PATH=VALUE");
    const std::string path = setting.substr(0, equals);
    const std::string text = setting.substr(equals + 1);
    Json json = Json::accept(text) ? parseJson(text) : Json(text);

    const std::optional<Slot> slot = preset.slotAt(path);
    if (slot && slot->field->type == FieldType::Text && !json.is_string())
        json = text;
    constexpr std::string_view attacks = "attacks.";
    if (!slot && preset.isDuel() && path.starts_with(attacks) && json.is_object())
        mergeAttack(preset, path.substr(attacks.size()), json);
    else
        merge(preset, path, json);
}

} // namespace

Preset presetFromTree(const Json& tree) {
    if (!tree.is_object())
        throw BadInput("a preset must be a JSON object in { }");
    checkHeader(tree);
    Preset preset = baseOf(tree);
    // "derived" is what an export adds for other programs; "$schema" is for editors.
    const Names notFields{"format", "version", "base", "derived", "$schema"};
    for (const auto& [key, member] : tree.items())
        if (std::ranges::find(notFields, key) == notFields.end())
            merge(preset, key, member);
    return finished(std::move(preset));
}

Preset presetFromJson(std::string_view text) {
    return presetFromTree(parseJson(text));
}

Preset withSettings(Preset preset, const Names& settings) {
    for (const std::string& setting : settings)
        applySetting(preset, setting);
    return finished(std::move(preset));
}

} // namespace golem
