#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "game/preset/Problems.h"
#include "game/preset/Spelling.h"

#include <nlohmann/json.hpp>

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
    else if (std::holds_alternative<Names>(slot.field->standard))
        value = false;
    if (const auto objection = objectionTo(*slot.field, value))
        throw BadInput(slot.path(), *objection);
    return value;
}

/// Every field's path, and every path that leads to one.
Names knownPaths(const Preset& preset) {
    Names paths;
    std::set<std::string> listed;
    for (const Slot& slot : preset.allSlots()) {
        const std::string path = slot.path();
        for (std::size_t dot = path.find('.'); dot != std::string::npos; dot = path.find('.', dot + 1))
            if (listed.insert(path.substr(0, dot)).second)
                paths.push_back(path.substr(0, dot));
        paths.push_back(path);
    }
    return paths;
}

bool leadsToFields(const Preset& preset, const std::string& path) {
    const std::string prefix = path + '.';
    return std::ranges::any_of(preset.schema().fields(), [&](const Field& field) {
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
    const Schema& schema = preset.schema();
    throw BadInput(shown, "is not a field" + (schema.isDefault() ? "" : " of " + schema.title()) +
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

[[noreturn]] void refuseLength(const List& list) {
    throw BadInput(list.path(), "holds more than the limit of " + std::to_string(list.collection->most) +
                                    ' ' + std::string(list.collection->noun) + 's');
}

void mergeNamedEntry(Preset& preset, const List& list, const std::string& name, const Json& entry) {
    const std::string path = list.path() + '.' + name;
    const Names& known = preset.keys(list.path());
    requireObject(path, entry);
    if (std::ranges::find(known, name) == known.end()) {
        // Without this, a misspelt name would quietly make an entry that nothing uses.
        if (const std::string required(list.collection->requiredField); !entry.contains(required))
            throw BadInput(path, "is a new " + std::string(list.collection->noun) + ", so it needs a " +
                                     required + didYouMean(name, known));
        if (const Objection objection = objectionTo({.type = FieldType::Text}, name))
            throw BadInput(list.path(), "a name " + *objection);
        if (std::ssize(known) == list.collection->most)
            refuseLength(list);
        preset.addEntry(list.path(), name);
    }
    mergeMembers(preset, path, entry);
}

/// A new entry that gives a table of weights has only the weights that it names.
void clearWeightsGiven(Preset& preset, const List& list, const Entry& entry, const Json& given) {
    for (const Field& field : preset.schema().fields())
        if (const std::string_view own = field.ownPath(); field.collection == list.collection &&
                                                          field.unit == Unit::Weight &&
                                                          given.contains(own.substr(0, own.find('.'))))
            preset.put(entry.pathOf(own), 0.0);
}

void replaceNumberedEntries(Preset& preset, const List& list, const Json& entries) {
    if (!entries.is_array())
        throw BadInput(list.path(), "must be a list in [ ]");
    if (entries.size() > std::size_t(list.collection->most))
        refuseLength(list);
    preset.replaceEntries(list.path(), int(entries.size()));
    for (const Entry& entry : preset.entries(list)) {
        clearWeightsGiven(preset, list, entry, entries[entry.index]);
        mergeMembers(preset, entry.path, entries[entry.index]);
    }
    if (list.collection->completeTyped)
        list.collection->completeTyped(preset, list.path());
}

/// Objects merge, lists replace, and null is a value.
void merge(Preset& preset, const std::string& path, const Json& json) {
    if (const std::optional<Slot> slot = preset.slotAt(path))
        return preset.put(path, valueFor(*slot, json));
    const std::optional<List> list = preset.listAt(path);
    if (list && list->collection->keys == Collection::Keys::Numbered) {
        replaceNumberedEntries(preset, *list, json);
    } else if (list && list->collection->keys == Collection::Keys::Named) {
        requireObject(path, json);
        for (const auto& [name, entry] : json.items())
            mergeNamedEntry(preset, *list, name, entry);
    } else if (path == "mode") {
        if (json != preset.schema().mode())
            throw BadInput(path, "must stay " + inQuotes(preset.schema().mode()) +
                                     "; for the other mode, begin from one of its presets");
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

const Schema& schemaOf(const Json& tree) {
    const Json mode = tree.value("mode", Json(allSchemas().front()->mode()));
    Names modes;
    for (const Schema* schema : allSchemas())
        if (mode == modes.emplace_back(schema->mode()))
            return *schema;
    throw BadInput("mode", "must be " + listOfAlternatives(modes) +
                               (mode.is_string() ? ", not " + inQuotes(mode.get<std::string>()) : ""));
}

Preset baseOf(const Json& tree) {
    if (!tree.contains("base"))
        return Preset(schemaOf(tree));
    const Json& base = tree["base"];
    if (!base.is_string() || !isBuiltIn(base.get<std::string>()))
        throw BadInput("base", "must be " + listOfAlternatives(allBuiltInNames()) +
                                   (base.is_string() ? ", not " + inQuotes(base.get<std::string>()) : ""));
    return builtInPreset(base.get<std::string>());
}

void applySetting(Preset& preset, const std::string& setting) {
    // A name may hold "=" too, so prefer the one that ends a field's path.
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
    if (slot && (slot->field->type == FieldType::Text || slot->field->type == FieldType::File) &&
        !json.is_string() && !(json.is_null() && !slot->field->nullMeans.empty()))
        json = text;
    if (!slot && json.is_object() && !leadsToFields(preset, path))
        for (const List& list : preset.lists())
            if (const std::string prefix = list.path() + '.';
                list.collection->keys == Collection::Keys::Named && path.starts_with(prefix))
                return mergeNamedEntry(preset, list, path.substr(prefix.size()), json);
    merge(preset, path, json);
}

} // namespace

Preset draftFromTree(const Json& tree) {
    if (!tree.is_object())
        throw BadInput("a preset must be a JSON object in { }");
    checkHeader(tree);
    Preset preset = baseOf(tree);
    // "derived" is what an export adds for other programs; "$schema" is for editors.
    const Names notFields{"format", "version", "base", "derived", "$schema"};
    for (const auto& [key, member] : tree.items())
        if (std::ranges::find(notFields, key) == notFields.end())
            merge(preset, key, member);
    preset.fillInStandards();
    return preset;
}

Preset presetFromTree(const Json& tree) {
    Preset preset = draftFromTree(tree);
    requirePlayable(preset);
    return preset;
}

Preset presetFromJson(std::string_view text) {
    return presetFromTree(parseJson(text));
}

Preset draftWithSettings(Preset preset, const Names& settings) {
    for (const std::string& setting : settings)
        applySetting(preset, setting);
    preset.fillInStandards();
    return preset;
}

Preset withSettings(Preset preset, const Names& settings) {
    preset = draftWithSettings(std::move(preset), settings);
    requirePlayable(preset);
    return preset;
}

} // namespace golem
