#include "app/main/PadDialogs.h"

#include "app/common/settings/Codes.h"
#include "app/play/input/Gamepads.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace golem {

void answerDialogsWith(const Gamepads& pads) {
    QObject::connect(&pads, &Gamepads::buttonChanged, &pads, [](int button, bool down) {
        static const QHash<int, Qt::Key> keys{{pad::A, Qt::Key_Return},
                                              {pad::B, Qt::Key_Escape},
                                              {pad::Left, Qt::Key_Left},
                                              {pad::Right, Qt::Key_Right}};
        QWidget* focused = QApplication::focusWidget();
        if (down && keys.contains(button) && focused && focused->window()->isModal())
            QApplication::postEvent(focused, new QKeyEvent(QEvent::KeyPress, keys[button], {}));
    });
}

} // namespace golem
