#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace golem {

class FightRunner;

/// What one rule set's HUD shows at an instant.
class Hud : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a FightModel")

public:
    using QObject::QObject;

    /// The runner's fight is of this HUD's rule set.
    virtual void show(const FightRunner& runner) = 0;
};

} // namespace golem
