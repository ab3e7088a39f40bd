#pragma once

#include <QMessageBox>

namespace golem {

/// Shows text as it is, whatever a file or a preset is called.
class Message : public QMessageBox {
public:
    Message(QWidget& parent, const QString& title, const QString& text, StandardButtons buttons = Ok);
};

/// Each gives an empty path if the user cancels. A name typed without `suffix` gets it.
QString askFileToOpen(QWidget& parent, const QString& folder);
QString askFileToWrite(QWidget& parent, const QString& title, const QString& suggested,
                       const QString& suffix);

} // namespace golem
