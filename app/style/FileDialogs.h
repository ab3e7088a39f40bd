#pragma once

#include "app/style/Message.h"

namespace golem {

/// Each gives an empty path if the user cancels. A name typed without `suffix` gets it.
QString askFileToOpen(QWidget& parent, const QString& folder);
QString askPresetToRead(QWidget& parent, const QString& folder);
QString askTableToImport(QWidget& parent, const QString& folder);
QString askFileToWrite(QWidget& parent, const QString& title, const QString& suggestedStem,
                       const QString& suffix, const QString& filter);

} // namespace golem
