#include "app/play/EventLog.h"

#include "game/fight/models/FightRunner.h"
#include "game/formats/EventLine.h"
#include "game/preset/BadInput.h"

namespace golem {

EventLog::EventLog(const QString& path, const FightRunner& runner) : m_file(path) {
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw BadInput("--log " + path.toStdString(), m_file.errorString().toStdString());
    connect(&runner, &FightRunner::happened, this, [this, &runner](const Event& event) {
        // A loop shows the same moment over and over: nothing new happens in it. A drill is no fight.
        if (!runner.loop() && !runner.drilling())
            write(eventLine(event, runner.fight()) + '\n');
    });
}

void EventLog::addLivePlay(const FightRunner& runner) {
    connect(&runner, &FightRunner::happened, this, [this, &runner](const Event& event) {
        if (runner.mode() == FightRunner::Mode::Live)
            write(eventLine(event, runner.fight()) + '\n');
    });
}

void EventLog::write(const std::string& line) {
    if (!m_file.isOpen() || m_file.write(line.c_str()) == qint64(line.size()))
        return;
    emit failed(tr("The log %1 has stopped: %2").arg(m_file.fileName(), m_file.errorString()));
    m_file.close();
}

} // namespace golem
