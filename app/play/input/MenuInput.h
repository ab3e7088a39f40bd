#pragma once

#include "app/common/settings/Bindings.h"

#include <QObject>
#include <QPointF>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace golem {

/// Turns keys, buttons and the stick into steps through a menu. A direction repeats while it is held.
class MenuInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to Controls")

public:
    enum Step { None, Up, Down, Left, Right, Accept, Back, Erase, PreviousPage, NextPage };
    Q_ENUM(Step)

    /// `action` is what the key does in a fight: the keys that move the hero also move through menus.
    static Step stepForKey(int qtKey, std::optional<Action> action);
    static Step stepForButton(int button);
    /// `held` is its last answer, which it keeps until the stick has clearly left that direction.
    static Step stepForStick(QPointF tilt, Step held);

    MenuInput();

    void press(Step step);
    void release(Step step);
    void releaseAll() { m_repeat.stop(); }

signals:
    void stepped(golem::MenuInput::Step step);

private:
    Step m_held = None;
    QTimer m_repeat;
};

} // namespace golem
