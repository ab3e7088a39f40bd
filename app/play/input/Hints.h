#pragma once

#include "app/common/settings/Bindings.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace golem {

class Controls;
class Settings;

/// What to press, in the names of the device in use, its bindings and the user's keyboard layout.
class Hints : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    /// Such as "WASD / arrows".
    Q_PROPERTY(QString move READ move NOTIFY changed)
    Q_PROPERTY(QString dodge READ dodge NOTIFY changed)
    Q_PROPERTY(QString counter READ counter NOTIFY changed)
    /// Every key that counters, such as "E / X / J".
    Q_PROPERTY(QString sword READ sword NOTIFY changed)
    Q_PROPERTY(QString jump READ jump NOTIFY changed)
    Q_PROPERTY(QString guard READ guard NOTIFY changed)
    Q_PROPERTY(QString heal READ heal NOTIFY changed)
    Q_PROPERTY(QString pause READ pause NOTIFY changed)
    Q_PROPERTY(QString accept READ accept NOTIFY changed)
    Q_PROPERTY(QString back READ back NOTIFY changed)
    Q_PROPERTY(QString erase READ erase NOTIFY changed)
    Q_PROPERTY(QString page READ page NOTIFY changed)
    /// What the player has done in a fight, on the device in use: "move", "dodge", "counter", "jump",
    /// "guard", "heal".
    Q_PROPERTY(QStringList used MEMBER m_used NOTIFY changed)

public:
    Hints(const Controls& controls, const Settings& settings);

    QString move() const;
    QString dodge() const { return first(Action::Dodge); }
    QString counter() const { return first(Action::Counter); }
    QString sword() const;
    QString jump() const { return first(Action::Jump); }
    QString guard() const { return first(Action::Guard); }
    QString heal() const { return first(Action::Heal); }
    QString pause() const;
    QString accept() const;
    QString back() const;
    QString erase() const;
    QString page() const;

signals:
    void changed();

private:
    using Cluster = std::array<int, 4>; ///< Forward, left, back, right.

    Hardware hardware() const;
    QString first(Action action) const;
    QString nameOf(const Cluster& cluster) const;
    QString keyOrButton(const QString& key, int button) const;

    const Controls& m_controls;
    const Settings& m_settings;
    QStringList m_used;
    Hardware m_usedOn = Hardware::Keyboard;
};

} // namespace golem
