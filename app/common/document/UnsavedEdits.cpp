#include "app/common/document/UnsavedEdits.h"

#include "app/common/document/Wording.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace golem {
namespace {

constexpr char format[] = "golem-breaker-recovery";
constexpr int version = 2;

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

/// Version 1 spelt out the lists that there were.
QJsonObject migrated(QJsonObject draft) {
    const QJsonArray spawners = draft["spawners"].toArray();
    QJsonObject lists{
        {"attacks", draft["attacks"]}, {"stages", draft["stages"]}, {"levels", spawners.size()}};
    for (qsizetype level = 0; level < spawners.size(); ++level)
        lists[QString("levels.%1.spawners").arg(level)] = spawners[level];
    draft["mode"] = spawners.isEmpty() ? "duel" : "threefold";
    draft["lists"] = lists;
    return draft;
}

/// A preset with the draft's entries, and no values. None if they cannot be right.
std::optional<Preset> outlineIn(const QJsonObject& draft) {
    const Schema* schema = schemaOfMode(draft["mode"].toString().toStdString());
    if (!schema)
        return {};
    Preset preset(*schema);
    for (const Collection* collection : schema->collections())
        for (const List& list : preset.lists()) {
            if (list.collection != collection || collection->keys == Collection::Keys::Fixed)
                continue;
            const QJsonValue given = draft["lists"][toQString(list.path())];
            const bool named = collection->keys == Collection::Keys::Named;
            const qsizetype count = named ? given.toArray().size() : given.toInt();
            if (count < collection->least || count > collection->most)
                return {};
            for (int index = 0; index < count; ++index)
                preset.addEntry(list.path(),
                                named ? given[index].toString().toStdString() : std::to_string(index));
        }
    return preset;
}

QJsonObject objectOf(const UnsavedEdits& edits) {
    QJsonObject values;
    for (const Slot& slot : edits.preset.writtenSlots())
        values[toQString(slot.path())] = std::visit(ToJson(), edits.preset.at(slot.path()));
    QJsonObject lists;
    for (const List& list : edits.preset.lists())
        if (list.collection->keys == Collection::Keys::Named)
            lists[toQString(list.path())] = ToJson()(edits.preset.keys(list.path()));
        else if (list.collection->keys == Collection::Keys::Numbered && edits.preset.count(list.path()) > 0)
            lists[toQString(list.path())] = edits.preset.count(list.path());
    QJsonObject savedPaths;
    for (const auto& [path, saved] : edits.savedPaths)
        savedPaths[toQString(path)] = toQString(saved);
    return {{"source", edits.source},
            {"digest", QString::fromLatin1(edits.digest)},
            {"mode", toQString(edits.preset.schema().mode())},
            {"lists", lists},
            {"savedPaths", savedPaths},
            {"values", values}};
}

UnsavedEdits editsIn(const QJsonObject& file) {
    const std::optional<Preset> outline = outlineIn(file);
    if (!outline)
        throw BadInput("is damaged");
    UnsavedEdits edits{file["source"].toString(), *outline, file["digest"].toString().toLatin1()};
    const QJsonObject savedPaths = file["savedPaths"].toObject();
    for (const QString& path : savedPaths.keys())
        edits.savedPaths[path.toStdString()] = savedPaths[path].toString().toStdString();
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
        const auto read = [&](const QJsonObject& draft) {
            return editsIn(file["version"] == 1 ? migrated(draft) : draft);
        };
        std::vector<UnsavedEdits> drafts;
        for (const auto& draft : file["setAside"].toArray())
            drafts.push_back(read(draft.toObject()));
        drafts.push_back(read(file));
        return drafts;
    });
}

} // namespace golem
