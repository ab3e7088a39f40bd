#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace golem {

/// The wheel scrolls what it lies in, and changes nothing.
class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace golem
