#include "app/studio/replays/RecentFights.h"

#include "game/fight/models/FightRunner.h"
#include "game/formats/ReplayFile.h"
#include "game/preset/BadInput.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <utility>

namespace golem {
namespace {

/// A quicker restart is not worth a place in the list.
constexpr Tick shortestUnfinished = 2 * ticksPerSecond;

/// The name carries what the menu shows, so that listing reads no file.
QString describe(const Fight& fight) {
    static const QRegularExpression unsafe("[^\\p{L}\\p{N}]+");
    QString name = QString::fromStdString(fight.log().revisions.back().preset.name());
    const char* const results[] = {"unfinished", "victory", "defeat", "timeout"};
    return QString("%1, %2, %3 s")
        .arg(name.replace(unsafe, " ").left(32).trimmed(), results[int(fight.events().back().result)],
             QString::number(qRound(toSeconds(fight.length()))));
}

/// Files are numbered, since a clock can be set back.
int numberOf(const QFileInfo& file) {
    return file.fileName().section(' ', 0, 0).toInt();
}

} // namespace

RecentFights::RecentFights(FightRunner& runner, QObject* parent) : QObject(parent), m_runner(runner) {
    connect(&runner, &FightRunner::aboutToLoseFight, this, &RecentFights::keep);
    connect(&runner, &FightRunner::fightChanged, this, [this] { m_keptLength = m_runner.fight().length(); });
    connect(&runner, &FightRunner::happened, this, [this](const Event& event) {
        if (event.type == EventType::End)
            keep();
    });
}

RecentFights::~RecentFights() {
    const QSignalBlocker nobodyLeftToTell(this);
    keep();
}

QString RecentFights::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recent-fights";
}

QFileInfoList RecentFights::files() {
    return QDir(folder()).entryInfoList({"[0-9][0-9][0-9][0-9][0-9][0-9] *.golem-replay"}, QDir::Files,
                                        QDir::Name | QDir::Reversed);
}

QString RecentFights::title(const QFileInfo& file) {
    return file.completeBaseName().section(' ', 1);
}

void RecentFights::keep() {
    if (m_runner.drilling())
        return;
    const Fight& fight = m_runner.fight();
    if (std::exchange(m_keptLength, fight.length()) == fight.length())
        return;
    if (fight.length() < shortestUnfinished && fight.events().back().type != EventType::End)
        return;
    const QFileInfoList older = files();
    const QString number =
        QString::number(older.isEmpty() ? 1 : numberOf(older.first()) + 1).rightJustified(6, '0');
    try {
        QDir().mkpath(folder());
        writeReplayFile(folder() + '/' + number + ' ' + describe(fight) + ".golem-replay", fight);
    } catch (const BadInput& error) {
        emit problem(tr("The fight was not kept. %1").arg(error.what()));
        return;
    }
    for (const QFileInfo& file : older.mid(mostKept - 1))
        QFile::remove(file.filePath());
}

} // namespace golem
