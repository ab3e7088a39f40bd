#pragma once

#include "app/main/MainWindow.h"
#include "game/duel/DuelFight.h"

#include <QJsonObject>
#include <QTemporaryDir>

#include <functional>
#include <memory>

class QQuickItem;

namespace golem::test {

/// Waits for as long as a slow, busy machine may need.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Real input through the X server, such as "key q". The fight stands still until it has been sent.
void xdotool(const QString& command);

/// Removes the settings, the layout and any unsaved edits, which the next window would offer back.
void forgetWhatWasStored();

/// Those in a --log file that are of this kind.
QList<QJsonObject> eventsIn(const QString& logFile, const QString& kind);

/// Someone in front of the real window, which is logging. Any warning from QML fails the test.
class Player {
public:
    /// The arguments are golem-breaker's.
    explicit Player(const QString& arguments = {});

    MainWindow& window() { return *m_window; }
    Game& game() { return m_window->game(); }
    FightRunner& runner() { return game().runner(); }
    const duel::World& world() { return duel::worldOf(runner().fight()); }
    QString logFile() const { return m_folder.filePath("events.jsonl"); }
    QList<QJsonObject> logged(const QString& kind) const { return eventsIn(logFile(), kind); }
    /// Waits until the log has this many of that kind.
    [[nodiscard]] bool logs(const QString& kind, int count = 1) const;
    /// The log must hold this one fight.
    void verifyItReplaysToItsLog();

    /// The visible item with this text, ignoring markup, or with this object name; else null.
    QQuickItem* find(const QString& text);
    [[nodiscard]] bool sees(const QString& text);
    [[nodiscard]] bool reaches(Screens::Menu menu);
    /// Presses Enter on the title.
    [[nodiscard]] bool entersTheArena();
    /// Waits until this many more ticks have been played.
    [[nodiscard]] bool waits(Tick ticks);

    /// In the game view.
    QRect placeOf(const QString& text);
    void click(QPoint inView);
    void click(const QString& text) { click(placeOf(text).center()); }

    /// The share of that part of the game view, as the desktop shows it, that passes `test`.
    double shareOf(QRect inView, const std::function<bool(QColor)>& test);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace golem::test
