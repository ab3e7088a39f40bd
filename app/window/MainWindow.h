#pragma once

#include "app/document/Document.h"
#include "app/studio/Studio.h"
#include "app/window/EventLog.h"
#include "app/window/Options.h"
#include "game/models/FightModel.h"
#include "game/models/FightRunner.h"

#include <QMainWindow>

namespace golem {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Options& options);
    ~MainWindow() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    Document m_document;
    FightRunner m_runner;
    FightModel m_fight{m_runner};
    Studio m_studio{*this, m_document, m_runner};
    std::optional<EventLog> m_log;
};

} // namespace golem
