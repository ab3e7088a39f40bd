#pragma once

#include <QAbstractButton>

namespace golem {

/// An on and off switch that also says which it is.
class Toggle : public QAbstractButton {
public:
    Toggle();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace golem
