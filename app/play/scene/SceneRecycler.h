#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QTimer>

namespace golem {

/// Qt Quick 3D keeps shader programs, about 3 MB of them, for every place and size at which it has drawn a
/// view. Qt 6.4 frees them only with a window's last view, so after much resizing all views are made anew.
class SceneRecycler : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    SceneRecycler();

    /// `view` lies where a scene is drawn. All must be in one window.
    Q_INVOKABLE void watch(QQuickItem* view);

signals:
    /// The two come together, with no frame between them.
    void dropScenes();
    void makeScenes();

private:
    void noteViewports();
    void recycle();

    QList<QPointer<QQuickItem>> m_views;
    QPointer<QQuickWindow> m_window;
    QList<QRect> m_viewports;
    QTimer m_due;
};

} // namespace golem
