#pragma once

#include "app/common/background/Worker.h"
#include "app/play/scene/rigs/Skeleton.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <memory>

namespace golem {

/// A model file, read in the background and again whenever it or one of its textures changes.
class WatchedModel : public QObject {
    Q_OBJECT

public:
    /// Everything that shows one file shares one reading of it. Null for an empty path.
    static std::shared_ptr<WatchedModel> of(const QString& path);

    explicit WatchedModel(QString path);

    const QString& path() const { return m_path; }
    /// Null until it has been read, and while it cannot be.
    const std::shared_ptr<const art::Skeleton>& skeleton() const { return m_skeleton; }
    /// The file and the cause. Empty unless the last reading failed.
    const QString& problem() const { return m_problem; }
    bool firstReading() const { return !m_skeleton && m_problem.isEmpty(); }

signals:
    /// A reading ended, well or not. A listener must not let go of the model during the call.
    void changed();

private:
    void readIfChanged();
    void finish(std::shared_ptr<const art::Skeleton> skeleton, const QString& problem, const Names& files);
    void watch();

    QString m_path;
    std::shared_ptr<const art::Skeleton> m_skeleton;
    QString m_problem;
    QHash<QString, QString> m_stamps; ///< Of each of its files, as it was when it was read.
    QFileSystemWatcher m_watcher;
    QTimer m_settled;
    Worker m_worker;
};

} // namespace golem
