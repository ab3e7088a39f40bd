#include "app/play/scene/rigs/WatchedModel.h"

#include "game/formats/characters/ModelFile.h"

#include <QDateTime>
#include <QFileInfo>

#include <utility>

namespace golem {
namespace {

QString stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists()
               ? QString("%1 %2").arg(file.size()).arg(file.metadataChangeTime().toMSecsSinceEpoch())
               : "absent";
}

} // namespace

std::shared_ptr<WatchedModel> WatchedModel::of(const QString& path) {
    static std::map<QString, std::weak_ptr<WatchedModel>> open;
    if (path.isEmpty())
        return nullptr;
    std::erase_if(open, [](const auto& each) { return each.second.expired(); });
    std::shared_ptr<WatchedModel> model = open[path].lock();
    if (!model)
        open[path] = model = std::make_shared<WatchedModel>(path);
    return model;
}

WatchedModel::WatchedModel(QString path) : m_path(std::move(path)), m_stamps{{m_path, {}}} {
    // An exporter writes for a while, and the file may be absent or half written meanwhile.
    m_settled.setSingleShot(true);
    m_settled.setInterval(300);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settled, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settled.isActive())
            m_settled.start();
    });
    connect(&m_settled, &QTimer::timeout, this, &WatchedModel::readIfChanged);
    readIfChanged();
}

void WatchedModel::readIfChanged() {
    watch();
    bool differs = false;
    for (auto [path, stamp] : m_stamps.asKeyValueRange()) {
        const QString now = stampOf(path);
        differs |= std::exchange(stamp, now) != now;
    }
    if (!differs)
        return;
    const auto read = [this, path = m_path, reader = modelReaderProgram()](const Work& work) -> Outcome {
        try {
            const auto skeleton = std::make_shared<const art::Skeleton>(readModelFile(path, work, reader));
            return [this, skeleton] { finish(skeleton, {}, skeleton->character().files); };
        } catch (const ModelRefusal& refusal) {
            return [this, refusal] { finish(nullptr, refusal.what(), refusal.files); };
        }
    };
    m_worker.start({.compute = read});
}

void WatchedModel::finish(std::shared_ptr<const art::Skeleton> skeleton, const QString& problem,
                          const Names& files) {
    m_skeleton = std::move(skeleton);
    m_problem = problem;
    for (const std::string& file : files)
        if (const QString path = QString::fromStdString(file); !m_stamps.contains(path))
            m_stamps[path] = stampOf(path);
    watch();
    emit changed();
}

/// A save by renaming ends the watch on a file, so its folder is watched too, and both afresh each time.
void WatchedModel::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const QString& path : m_stamps.keys()) {
        QString folder = QFileInfo(path).path();
        while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder) // It may be made later.
            folder = QFileInfo(folder).path();
        m_watcher.addPaths({path, folder});
    }
}

} // namespace golem
