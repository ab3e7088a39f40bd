#pragma once

#include "app/common/style/Theme.h"
#include "app/main/MainWindow.h"
#include "app/play/frames/Rendering.h"
#include "game/duel/players/ScriptedHero.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace golem::test {

/// Linux only.
inline int residentMegabytes() {
    QFile status("/proc/self/status");
    if (!status.open(QFile::ReadOnly))
        qFatal("There is no /proc here");
    return QRegularExpression(R"(VmRSS:\s+(\d+))").match(status.readAll()).captured(1).toInt() / 1024;
}

/// The real window, opened with the game's own arguments but an empty home, and fed a demonstration fight.
class ScriptedWindow {
public:
    ScriptedWindow(int& argc, char** argv) {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
            qputenv(variable, m_home.path().toLocal8Bit());
        configureRendering(true);
        m_application.emplace(argc, argv);
        applyTheme();
        m_window.emplace(parseOptions(argc, argv).value());
        while (!m_window->isActiveWindow())
            QTest::qWait(50);
    }

    MainWindow& window() { return *m_window; }
    FightRunner& runner() { return m_window->game().runner(); }

    /// Begins a live fight, paused.
    void begin(int missEvery) {
        m_window->game().screens()->fight();
        m_window->game().screens()->setStudioShown(true); // So that no menu covers the pause.
        m_script = Fight(demoFight(runner().preset(), missEvery, runner().fight().log().seed));
    }

    const Fight& script() const { return *m_script; }

    void playTo(Tick tick) {
        while (runner().fight().position() < std::min(tick, script().length())) {
            const Input input = script().log().inputs[runner().fight().position()];
            InputQueue& queue = runner().input();
            runner().setPaused(true);
            queue.move(double(input.right) / Input::fullTilt, double(input.forward) / Input::fullTilt, {});
            for (const Button button :
                 {Button::Dodge, Button::Counter, Button::Jump, Button::Guard, Button::Release, Button::Heal})
                if (input.pressed(button))
                    queue.press(button, {});
            runner().stepForward();
        }
        if (runner().fight().over())
            m_window->game().screens()->setStudioShown(false);
    }

private:
    QTemporaryDir m_home;
    std::optional<QApplication> m_application;
    std::optional<MainWindow> m_window;
    std::optional<Fight> m_script;
};

} // namespace golem::test
