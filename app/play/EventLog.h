#pragma once

#include <QFile>
#include <QObject>

namespace golem {

class FightRunner;

/// --log: the events of every fight that is played, each flushed as it happens.
class EventLog : public QObject {
    Q_OBJECT

public:
    /// Throws BadInput if the file cannot be written.
    EventLog(const QString& path, const FightRunner& runner);

    /// Also writes what a person plays on this runner.
    void addLivePlay(const FightRunner& runner);

signals:
    /// Writing failed, and the log has stopped.
    void failed(const QString& message);

private:
    void write(const std::string& line);

    QFile m_file;
};

} // namespace golem
