#pragma once

#include <QObject>
#include <QPointF>
#include <QTimer>

#include <map>

struct SDL_ControllerAxisEvent;

namespace golem {

/// Every connected game controller, as one. Buttons are the codes of app/common/settings/Codes.h.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();
    ~Gamepads() override;

    /// Reports what has happened. A timer calls it too: often with a pad, seldom without.
    void poll();

    /// What is printed on that button of the pad last used.
    QString label(int button) const;
    /// Shakes the pad last used. Each motor runs from 0 to 1.
    void rumble(double heavy, double light, int milliseconds) const;

signals:
    void buttonChanged(int button, bool down);
    /// x is to the right and y forward, each -1 to 1. It is exactly 0 inside the dead zone.
    void stickMoved(QPointF tilt);
    void connected(const QString& name);
    void disconnected();

private:
    struct Pad {
        QPointF stick; ///< Raw.
        QPointF tilt;
        std::map<int, bool> triggersDown;
    };

    void add(int deviceIndex);
    void remove(int id);
    void moveAxis(const SDL_ControllerAxisEvent& event);

    std::map<int, Pad> m_pads; ///< By SDL's instance id.
    int m_lastUsed = -1;
    QTimer m_timer;
};

} // namespace golem
