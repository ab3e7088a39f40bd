#pragma once

#include <QMessageBox>

namespace golem {

/// Shows text as it is, whatever a file or a preset is called.
class Message : public QMessageBox {
public:
    Message(QWidget& parent, const QString& title, const QString& text, StandardButtons buttons = Ok);
};

} // namespace golem
