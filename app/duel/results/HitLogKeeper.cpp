#include "app/duel/results/HitLogKeeper.h"

#include "game/duel/DuelFight.h"
#include "game/duel/formats/HitLogFile.h"
#include "game/fight/models/FightRunner.h"
#include "game/preset/BadInput.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace golem {
namespace {

constexpr const char* testerKey = "hitLog/tester";
constexpr const char* machineKey = "hitLog/machine";

/// It is drawn when first needed, and says nothing of the machine but that it is not another.
std::string machineId() {
    QSettings settings;
    if (settings.value(machineKey).toString().isEmpty())
        settings.setValue(machineKey, QUuid::createUuid().toString(QUuid::Id128));
    return settings.value(machineKey).toString().toStdString();
}

QString tidied(const QString& name) {
    return name.normalized(QString::NormalizationForm_C)
        .simplified()
        .left(HitLogKeeper::longestName)
        .trimmed();
}

} // namespace

QString HitLogKeeper::standardPath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/hit-log.jsonl";
}

HitLogKeeper::HitLogKeeper(FightRunner& runner, QString path)
    : m_runner(runner), m_path(std::move(path)), m_tester(tidied(QSettings().value(testerKey).toString())) {
    if (m_tester.isEmpty())
        m_tester = QStringLiteral("Player");
    m_writer.setMaxThreadCount(1);
    connect(&runner, &FightRunner::aboutToLoseFight, this, &HitLogKeeper::close);
    connect(&runner, &FightRunner::fightChanged, this, &HitLogKeeper::meetNewFight);
    connect(&runner, &FightRunner::happened, this, &HitLogKeeper::hear);
    connect(&runner, &FightRunner::moved, this, &HitLogKeeper::observe);
    connect(&runner, &FightRunner::stateChanged, this, &HitLogKeeper::observe);
    meetNewFight();
}

HitLogKeeper::~HitLogKeeper() {
    blockSignals(true);
    close();
    m_writer.waitForDone();
}

void HitLogKeeper::setTester(const QString& name, bool forThisRun) {
    const QStringList known = testers();
    const auto same = std::ranges::find(known, tidied(name).toCaseFolded(),
                                        [](const QString& other) { return other.toCaseFolded(); });
    const QString tester = same == known.end() ? tidied(name) : *same;
    if (tester.isEmpty() || tester == m_tester)
        return;
    close();
    m_attempt = {};
    m_tester = tester;
    if (!forThisRun)
        QSettings().setValue(testerKey, m_tester);
    countSeen();
    emit changed();
}

QStringList HitLogKeeper::testers() const {
    QStringList names{m_tester};
    for (const Attempt& attempt : m_attempts)
        names << QString::fromStdString(attempt.tester);
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

std::vector<Attempt> HitLogKeeper::attemptsAt(const std::string& presetHash) const {
    const std::string tester = m_tester.toStdString();
    std::vector<Attempt> found;
    std::ranges::copy_if(m_attempts, std::back_inserter(found), [&](const Attempt& attempt) {
        return attempt.tester == tester && attempt.presetHash == presetHash;
    });
    std::ranges::stable_partition(found, [&](const Attempt& attempt) { return attempt.id != m_attempt.id; });
    return found;
}

std::string HitLogKeeper::nextHash() const {
    return presetHash(m_runner.preset());
}

int HitLogKeeper::timesSeen(const std::string& attackName) const {
    const auto found = m_seenBefore.find(attackName);
    return found == m_seenBefore.end() ? 0 : found->second.met;
}

void HitLogKeeper::saveResults(const QString& path, const std::string& presetHash) const {
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_path))
        throw BadInput(path.toStdString(), "is the game's own hit log; choose another file");
    std::vector<Attempt> attempts = attemptsAt(presetHash);
    for (Attempt& attempt : attempts)
        if (attempt.machine.empty())
            attempt.machine = machineId();
    writeResults(path, attempts);
}

void HitLogKeeper::refresh() {
    m_writer.waitForDone();
    const qint64 bytes = QFileInfo(m_path).size();
    if (std::exchange(m_knownBytes, bytes) == bytes)
        return;
    try {
        const HitLogFile file = readHitLog(m_path);
        m_attempts = joinPieces(file.pieces);
        m_unreadLines = file.unreadLines;
        emit changed();
    } catch (const BadInput& error) {
        report(QString::fromUtf8(error.what()));
    }
}

void HitLogKeeper::reset() {
    m_writer.waitForDone();
    eraseFromHitLog(m_path, m_tester.toStdString());
    m_recording = false;
    m_attempt = {};
    m_seenBefore.clear();
    m_knownBytes = -1;
    refresh();
}

void HitLogKeeper::meetNewFight() {
    close();
    m_attempt = {};
    m_awaitingFirstTick = duel::plays(m_runner.fight()) && m_runner.fight().position() == 0;
    // After a take-over, the fight's own count of uses goes on from where it was.
    if (m_awaitingFirstTick) {
        refresh();
        countSeen();
    }
}

void HitLogKeeper::countSeen() {
    m_seenBefore = tallyByAttack(attemptsAt(presetHash(m_runner.fight().log().revisions.front().preset)));
}

void HitLogKeeper::hear(const Event& event) {
    const Fight& fight = m_runner.fight();
    if (event.tick != fight.position() - 1)
        return; // An earlier listener replaced the fight.
    // Not sooner: until its first tick is played, an edit replaces a fight's preset whole.
    if (std::exchange(m_awaitingFirstTick, false) && event.tick == 0) {
        countSeen();
        m_attempt = {.id = QUuid::createUuid().toString(QUuid::Id128).toStdString(),
                     .tester = m_tester.toStdString(),
                     .presetName = duel::tuningOf(fight).name,
                     .presetHash = presetHash(fight.log().revisions.front().preset),
                     .started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(),
                     .machine = machineId()};
        m_recording = true;
    }
    observe();
    if (!m_recording)
        return;
    if (std::optional<Meeting> meeting = meetingIn(event, fight)) {
        meeting->seen += timesSeen(meeting->attack);
        addMeeting(m_attempt.meetings, *meeting);
        save({*meeting});
    } else if (event.type == EventType::End) {
        m_attempt.result = event.result;
        close();
    }
}

void HitLogKeeper::observe() {
    const Fight& fight = m_runner.fight();
    m_aids.observe(m_runner);
    if (m_runner.mode() != FightRunner::Mode::Live)
        close();
    // An edit or an aid counts only once a tick has been played with it.
    if (!m_recording || fight.position() == m_attempt.ticks)
        return;
    if (m_aids.aided() || fight.log().start) {
        close();
        return;
    }
    m_attempt.ticks = fight.position();
    m_attempt.progress = progressOf(fight);
}

void HitLogKeeper::close() {
    const bool worthKeeping = !m_attempt.meetings.empty() || loggedWholeFight();
    if (std::exchange(m_recording, false) && worthKeeping)
        save({});
}

void HitLogKeeper::save(std::vector<Meeting> newMeetings) {
    const auto kept = std::ranges::find(m_attempts, m_attempt.id, &Attempt::id);
    (kept == m_attempts.end() ? m_attempts.emplace_back() : *kept) = m_attempt;

    Attempt piece = m_attempt;
    piece.meetings = std::move(newMeetings);
    m_writer.start([this, piece] {
        try {
            m_knownBytes += appendToHitLog(m_path, piece);
        } catch (const BadInput& error) {
            report(QString::fromUtf8(error.what()));
        }
    });
    emit changed();
}

/// From any thread, and from the constructor too. A problem that lasts is reported once.
void HitLogKeeper::report(const QString& message) {
    const auto tell = [this, message] {
        if (std::exchange(m_lastProblem, message) != message)
            emit problem(tr("The hit log %1").arg(message));
    };
    QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
}

} // namespace golem
