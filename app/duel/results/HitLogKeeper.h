#pragma once

#include "app/play/AidWatch.h"
#include "game/duel/analysis/HitLog.h"

#include <QObject>
#include <QStringList>
#include <QThreadPool>

namespace golem {

class FightRunner;

/// Keeps the hit log. It records a duel for as long as a person plays it from its start, on one tuning and
/// with no studio aid; from the first edit, seek or aid on, the rest is practice.
class HitLogKeeper : public QObject {
    Q_OBJECT

public:
    static constexpr int longestName = 40;
    static QString standardPath();

    explicit HitLogKeeper(FightRunner& runner, QString path = standardPath());
    ~HitLogKeeper() override;

    const QString& tester() const { return m_tester; }
    /// Kept between runs, unless it is `forThisRun`. A name that differs from a known one only in case or
    /// spacing is that tester; a blank one changes nothing.
    void setTester(const QString& name, bool forThisRun = false);
    QStringList testers() const;

    /// Everyone's, oldest first.
    const std::vector<Attempt>& attempts() const { return m_attempts; }
    /// The tester's.
    std::vector<Attempt> attemptsAt(const std::string& presetHash) const;
    /// Whether the runner's fight was logged to its end. If so, it is the tester's last attempt here.
    bool loggedWholeFight() const { return m_attempt.result != Result::Undecided; }
    /// The hash of the preset that the next fight will use.
    std::string nextHash() const;
    int unreadLines() const { return m_unreadLines; }

    /// How often the tester had met this attack, on this tuning, before the runner's fight began.
    int timesSeen(const std::string& attackName) const;

    /// Writes the tester's attempts at this tuning, to be sent to its designer. Throws BadInput.
    void saveResults(const QString& path, const std::string& presetHash) const;

    /// Takes up what other windows have logged.
    void refresh();
    /// Erases all of the tester's attempts. Throws BadInput, and changes nothing, if the file cannot be
    /// written.
    void reset();

signals:
    void changed();
    /// The log could not be read or written. The game goes on.
    void problem(const QString& message);

private:
    void meetNewFight();
    void countSeen();
    void hear(const Event& event);
    void observe();
    void close();
    void save(std::vector<Meeting> newMeetings);
    void report(const QString& message);

    FightRunner& m_runner;
    QString m_path;
    QString m_tester;
    std::vector<Attempt> m_attempts;
    int m_unreadLines = 0;
    qint64 m_knownBytes = 0; ///< The file's size if nobody else has written.
    QString m_lastProblem;

    TallyByAttack m_seenBefore;
    Attempt m_attempt;
    bool m_awaitingFirstTick = false;
    bool m_recording = false;
    AidWatch m_aids;
    QThreadPool m_writer; ///< One thread, so that a slow disk never costs a frame.
};

} // namespace golem
