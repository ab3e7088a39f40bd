#pragma once

#include <QObject>

class QWidget;

namespace golem {

/// Takes one local file dropped anywhere on a window: the game view and floating docks too.
class FileDrops : public QObject {
    Q_OBJECT

public:
    explicit FileDrops(QWidget& window);

signals:
    void dropped(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isOurs(const QObject* receiver) const;

    QWidget& m_window;
};

} // namespace golem
