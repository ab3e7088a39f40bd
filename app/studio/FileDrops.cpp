#include "app/studio/FileDrops.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWidget>
#include <QWindow>
#include <algorithm>

namespace golem {

FileDrops::FileDrops(QWidget& window) : m_window(window) {
    window.setAcceptDrops(true);
    qApp->installEventFilter(this);
}

bool FileDrops::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) || !isOurs(watched))
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QList<QUrl> urls = drop->mimeData()->urls();
    QStringList paths;
    std::ranges::transform(urls, std::back_inserter(paths), &QUrl::toLocalFile);
    if (!std::ranges::all_of(urls, &QUrl::isLocalFile))
        return false;
    const bool collects = m_isCollected && std::ranges::any_of(paths, m_isCollected);
    if (paths.size() != 1 && !collects)
        return false;
    drop->setDropAction(Qt::CopyAction); // A move would let the sender delete the file.
    drop->accept();
    if (type == QEvent::Drop && collects)
        emit collected(paths);
    else if (type == QEvent::Drop)
        emit dropped(paths.first());
    return true;
}

bool FileDrops::isOurs(const QObject* receiver) const {
    const auto* window = qobject_cast<const QWindow*>(receiver);
    const QWindow* main = m_window.windowHandle();
    return window && main && !QApplication::activeModalWidget() &&
           (window == main || main->isAncestorOf(window));
}

} // namespace golem
