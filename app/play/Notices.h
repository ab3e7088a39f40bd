#pragma once

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace golem {

/// Short messages that are shown over the game for a few seconds each, in turn.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    /// Empty when there is none.
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    Notices();

    QString text() const { return m_waiting.value(0); }
    void post(const QString& message);

signals:
    void changed();

private:
    void showFirst();

    QStringList m_waiting;
    QTimer m_timer;
};

} // namespace golem
