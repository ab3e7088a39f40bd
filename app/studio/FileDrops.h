#pragma once

#include <QObject>

#include <functional>

class QWidget;

namespace golem {

/// Takes local files dropped anywhere on a window: the game view and floating docks too.
class FileDrops : public QObject {
    Q_OBJECT

public:
    explicit FileDrops(QWidget& window);

    /// Any number of files can be dropped if one of them is of this kind. Otherwise only one can.
    void collect(std::function<bool(const QString&)> isOfKind) { m_isCollected = std::move(isOfKind); }

signals:
    void dropped(const QString& path);
    void collected(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isOurs(const QObject* receiver) const;

    QWidget& m_window;
    std::function<bool(const QString&)> m_isCollected;
};

} // namespace golem
