#include "app/play/input/MenuInput.h"

#include "app/common/settings/Codes.h"

#include <QHash>
#include <QMap>

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

constexpr int firstRepeatMilliseconds = 400;
constexpr int repeatMilliseconds = 110;

} // namespace

MenuInput::Step MenuInput::stepForKey(int qtKey, std::optional<Action> action) {
    static const QHash<int, Step> byKey{{Qt::Key_Up, Up},
                                        {Qt::Key_Down, Down},
                                        {Qt::Key_Left, Left},
                                        {Qt::Key_Right, Right},
                                        {Qt::Key_Return, Accept},
                                        {Qt::Key_Enter, Accept},
                                        {Qt::Key_Space, Accept},
                                        {Qt::Key_Escape, Back},
                                        {Qt::Key_Delete, Erase},
                                        {Qt::Key_Backspace, Erase},
                                        {Qt::Key_Tab, NextPage},
                                        {Qt::Key_Backtab, PreviousPage},
                                        {Qt::Key_PageDown, NextPage},
                                        {Qt::Key_PageUp, PreviousPage}};
    static const QMap<std::optional<Action>, Step> byAction{
        {Action::Forward, Up}, {Action::Back, Down}, {Action::Left, Left}, {Action::Right, Right}};
    return byKey.value(qtKey, byAction.value(action, None));
}

MenuInput::Step MenuInput::stepForButton(int button) {
    static const QHash<int, Step> byButton{{pad::Up, Up},
                                           {pad::Down, Down},
                                           {pad::Left, Left},
                                           {pad::Right, Right},
                                           {pad::A, Accept},
                                           {pad::B, Back},
                                           {pad::X, Erase},
                                           {pad::LeftShoulder, PreviousPage},
                                           {pad::RightShoulder, NextPage}};
    return byButton.value(button, None);
}

MenuInput::Step MenuInput::stepForStick(QPointF tilt, Step held) {
    const double along = std::max(std::abs(tilt.x()), std::abs(tilt.y()));
    if (along < 0.5)
        return along < 0.25 ? None : held;
    if (std::abs(tilt.x()) > std::abs(tilt.y()))
        return tilt.x() > 0 ? Right : Left;
    return tilt.y() > 0 ? Up : Down;
}

MenuInput::MenuInput() {
    connect(&m_repeat, &QTimer::timeout, this, [this] {
        m_repeat.start(repeatMilliseconds);
        emit stepped(m_held);
    });
}

void MenuInput::press(Step step) {
    if (step == None)
        return;
    m_held = step;
    if (step <= Right)
        m_repeat.start(firstRepeatMilliseconds);
    else
        m_repeat.stop();
    emit stepped(step);
}

void MenuInput::release(Step step) {
    if (step == m_held)
        m_repeat.stop();
}

} // namespace golem
