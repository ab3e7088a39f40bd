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
std::optional<Preset> outlineIn(const QJsonObject& file) {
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

QJsonObject objectOf(const UnsavedEdits& edits) {
    QJsonObject values;
    for (const Slot& slot : edits.preset.allSlots())
        if (const Value* value = edits.preset.find(slot.path()))
            values[toQString(slot.path())] = std::visit(ToJson(), *value);
    QJsonArray spawners; // How many each level has. A duel has no levels.
    for (int level = 0; level < edits.preset.levelCount(); ++level)
        spawners.append(edits.preset.spawnerCount(level));
    return {{"source", edits.source},
            {"digest", QString::fromLatin1(edits.digest)},
            {"attacks", ToJson()(edits.preset.attackNames())},
            {"stages", edits.preset.stageCount()},
            {"spawners", spawners},
            {"values", values}};
}

UnsavedEdits editsIn(const QJsonObject& file) {
    const std::optional<Preset> outline = outlineIn(file);
    if (!outline)
        throw BadInput("is damaged");
    UnsavedEdits edits{file["source"].toString(), *outline, file["digest"].toString().toLatin1()};
    const QJsonObject values = file["values"].toObject();
    for (const Slot& slot : edits.preset.allSlots()) {
        const QJsonValue json = values[toQString(slot.path())];
        if (json.isUndefined())
            continue;
        if (const auto objection = objectionTo(*slot.field, valueFrom(json)))
            throw BadInput(slot.path(), *objection);
        edits.preset.put(slot.path(), valueFrom(json));
    }
    edits.preset.fillInStandards();
    return edits;
}

} // namespace

void writeUnsavedEdits(const QString& path, const std::vector<UnsavedEdits>& drafts) {
    QJsonArray setAside;
    for (std::size_t index = 0; index + 1 < drafts.size(); ++index)
        setAside.append(objectOf(drafts[index]));
    QJsonObject file = objectOf(drafts.back());
    file["format"] = format;
    file["version"] = version;
    file["setAside"] = setAside;
    writeTextFile(path, QJsonDocument(file).toJson().toStdString());
}

std::vector<UnsavedEdits> readUnsavedEdits(const QString& path) {
    constexpr int limitMiB = 32;
    const QJsonObject file =
        QJsonDocument::fromJson(QByteArray::fromStdString(readTextFile(path, limitMiB))).object();
    return blaming(path.toStdString(), [&] {
        if (file["version"].toInt() > version)
            throw BadInput("is from a newer Golem Breaker");
        if (file["format"] != format)
            throw BadInput("is damaged");
        std::vector<UnsavedEdits> drafts;
        for (const auto& draft : file["setAside"].toArray())
            drafts.push_back(editsIn(draft.toObject()));
        drafts.push_back(editsIn(file));
        return drafts;
    });
}

} // namespace golem
