#include "app/document/UnsavedEdits.h"

#include "app/document/Wording.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"
#include "game/sim/duel/Tuning.h"
#include "game/sim/threefold/Tuning.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace golem {
namespace {

constexpr char format[] = "golem-breaker-recovery";
constexpr int version = 1;

struct ToJson {
    QJsonValue operator()(Null) const { return {}; }
    QJsonValue operator()(bool on) const { return on; }
    QJsonValue operator()(double number) const { return number; }
    QJsonValue operator()(const std::string& text) const { return toQString(text); }
    QJsonValue operator()(const Names& names) const {
        QJsonArray list;
        for (const std::string& name : names)
            list.append(toQString(name));
        return list;
    }
};

Names namesFrom(const QJsonValue& json) {
    Names names;
    for (const auto& name : json.toArray())
        names.push_back(name.toString().toStdString());
    return names;
}

Value valueFrom(const QJsonValue& json) {
    if (json.isBool())
        return json.toBool();
    if (json.isDouble())
        return json.toDouble();
    if (json.isString())
        return json.toString().toStdString();
    return json.isArray() ? Value(namesFrom(json)) : Null();
}

/// A preset with the file's attacks and stages, or its levels, and no values. None if they cannot be right.
std::optional<Preset> outlineIn(const QJsonDocument& file) {
    if (const QJsonArray spawners = file["spawners"].toArray(); !spawners.isEmpty()) {
        const auto possible = [](const QJsonValue& count) {
            return count.toInt() >= 1 && count.toInt() <= threefold::maxSpawners;
        };
        if (spawners.size() > threefold::maxLevels ||
            !std::all_of(spawners.begin(), spawners.end(), possible))
            return {};
        Preset preset(RuleSet::Threefold);
        preset.replaceLevels(int(spawners.size()));
        for (int level = 0; level < spawners.size(); ++level)
            preset.replaceSpawners(level, spawners[level].toInt());
        return preset;
    }
    const Names attacks = namesFrom(file["attacks"]);
    const int stages = file["stages"].toInt();
    if (attacks.empty() || std::ssize(attacks) > duel::maxAttacks || stages < 1 || stages > duel::maxStages)
        return {};
    Preset preset;
    for (const std::string& attack : attacks)
        preset.addAttack(attack);
    preset.replaceStages(stages);
    return preset;
}

} // namespace

void writeUnsavedEdits(const QString& path, const UnsavedEdits& edits) {
    QJsonObject values;
    for (const Slot& slot : edits.preset.allSlots())
        if (const Value* value = edits.preset.find(slot.path()))
            values[toQString(slot.path())] = std::visit(ToJson(), *value);
    QJsonArray spawners; // How many each level has. A duel has no levels.
    for (int level = 0; level < edits.preset.levelCount(); ++level)
        spawners.append(edits.preset.spawnerCount(level));
    const QJsonObject file{{"format", format},
                           {"version", version},
                           {"source", edits.source},
                           {"attacks", ToJson()(edits.preset.attackNames())},
                           {"stages", edits.preset.stageCount()},
                           {"spawners", spawners},
                           {"values", values}};
    writeTextFile(path, QJsonDocument(file).toJson().toStdString());
}

UnsavedEdits readUnsavedEdits(const QString& path) {
    constexpr int limitMiB = 8;
    const QJsonDocument file =
        QJsonDocument::fromJson(QByteArray::fromStdString(readTextFile(path, limitMiB)));
    if (file["version"].toInt() > version)
        throw BadInput(path.toStdString(), "is from a newer Golem Breaker");
    const std::optional<Preset> outline = outlineIn(file);
    if (file["format"] != format || !outline)
        throw BadInput(path.toStdString(), "is damaged");

    UnsavedEdits edits{file["source"].toString(), *outline};
    const QJsonObject values = file["values"].toObject();
    for (const Slot& slot : edits.preset.allSlots()) {
        const QJsonValue json = values[toQString(slot.path())];
        if (json.isUndefined())
            continue;
        if (const auto objection = objectionTo(*slot.field, valueFrom(json)))
            throw BadInput(path.toStdString() + ": " + slot.path(), *objection);
        edits.preset.put(slot.path(), valueFrom(json));
    }
    edits.preset.fillInStandards();
    return edits;
}

} // namespace golem
