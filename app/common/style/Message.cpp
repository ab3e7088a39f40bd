#include "app/common/style/Message.h"

#include "app/common/style/Colours.h"
#include "app/common/style/Icons.h"

namespace golem {

Message::Message(QWidget& parent, const QString& title, const QString& text, StandardButtons buttons)
    : QMessageBox(NoIcon, title, {}, buttons, &parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setIconPixmap(golem::icon(golem::Icon::Problem, colours::changed).pixmap({32, 32}, devicePixelRatio()));
}

} // namespace golem
