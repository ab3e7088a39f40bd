#pragma once

#include "app/common/style/Message.h"

namespace golem {

// Each gives an empty path if the user cancels.
QString askFileToOpen(QWidget& parent, const QString& folder);
QString askPresetToRead(QWidget& parent, const QString& folder);
QString askModelToUse(QWidget& parent, const QString& folder);
QString askTableToImport(QWidget& parent, const QString& folder);
QStringList askResultsToRead(QWidget& parent, const QString& folder);
/// The folder need not exist.
QString askFolderToMake(QWidget& parent, const QString& title, const QString& suggested);
/// A name that `filter` would not list gets `suffix`, unless it has another and the user chose All files.
/// It asks before it gives a file that exists.
QString askFileToWrite(QWidget& parent, const QString& title, const QString& suggestedStem,
                       const QString& suffix, const QString& filter);

bool confirmReplacing(QWidget& parent, const QString& question);

} // namespace golem
