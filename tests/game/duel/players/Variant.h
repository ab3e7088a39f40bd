#pragma once

#include "game/duel/players/Batch.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"

#include <QStringList>

namespace golem::test {

/// A built-in's name, then settings as for --set, all separated by spaces.
inline Preset variant(const QString& description) {
    const QStringList words = description.split(' ', Qt::SkipEmptyParts);
    Names settings;
    for (const QString& setting : words.mid(1))
        settings.push_back(setting.toStdString());
    return withSettings(builtInPreset(words.front().toStdString()), settings);
}

inline playtest::BatchResult played(const QString& description, const playtest::Batch& batch) {
    return playtest::runBatch(variant(description), batch, {.jobs = 2});
}

} // namespace golem::test
