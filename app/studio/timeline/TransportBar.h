#pragma once

#include "game/core/Ticks.h"

#include <QToolBar>

#include <optional>

class QLabel;
class QSlider;
class QSpinBox;

namespace golem {

class FightRunner;
class RuleSet;
enum class Icon : std::uint8_t;

/// "1:02.350"
QString clockText(double ticks, int decimals = 3);

/// The controls that play, step, loop, slow, restart and take over a fight.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    explicit TransportBar(FightRunner& runner, QWidget* parent = nullptr);

    /// For a menu, which also makes their shortcuts work while the bar is hidden.
    const QList<QAction*>& commands() const { return m_commands; }
    void togglePlay();
    /// Leaves out the mode, and shows Take Over as an icon alone.
    void setCompact(bool compact);

signals:
    /// The fight is the player's again: the game should have the keyboard.
    void playRequested();

private:
    void showEvent(QShowEvent* event) override;
    QAction* command(const char* name, const QString& text, const QKeySequence& keys, const QString& help);
    QAction* button(Icon picture, QAction* action);
    void addPlayback();
    void addSpeed();
    void addRestart();
    void addAids();
    void addStartBox(const RuleSet& ruleSet);
    void restart();
    void showRuleSet();
    void showState();
    void showPosition();

    FightRunner& m_runner;
    QList<QAction*> m_commands;
    QAction* m_play = nullptr;
    QAction* m_stepBack = nullptr;
    QAction* m_loop = nullptr;
    QAction* m_takeOver = nullptr;
    QAction* m_invincible = nullptr;
    QAction* m_hitShapes = nullptr;
    QAction* m_normalSpeed = nullptr;
    QSlider* m_speed = nullptr;
    QAction* m_restart = nullptr;
    /// For each rule set, with the action that shows and hides it.
    QHash<const RuleSet*, std::pair<QSpinBox*, QAction*>> m_startBoxes;
    QLabel* m_clock = nullptr;
    QLabel* m_mode = nullptr;
};

} // namespace golem
