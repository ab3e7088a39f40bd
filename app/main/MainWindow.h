#pragma once

#include "app/common/document/Document.h"
#include "app/duel/DuelAdditions.h"
#include "app/main/Bosses.h"
#include "app/main/Game.h"
#include "app/main/GameView.h"
#include "app/main/Options.h"
#include "app/play/EventLog.h"
#include "app/studio/Studio.h"

#include <QMainWindow>
#include <QTimer>

namespace golem {

/// The game view, with the studio round it when that is wanted and the window is not full screen.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Shows itself. Throws BadInput, before that, if the log cannot be written.
    explicit MainWindow(const Options& options);
    ~MainWindow() override;

    Game& game() { return m_game; }
    Document& document() { return m_document; }
    GameView& view() { return m_view; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void connectParts();
    void applyOptions(const Options& options);
    void openLab(const Options& options);
    void fitRoundView(QSize viewSize);
    void wantStudio(bool wanted);
    void toggleFullScreen();
    void arrange();
    void followFocus();

    Document m_document;
    Game m_game;
    Studio m_studio{*this, m_document, m_game.runner(), [this] { return m_duelAdditions.make(); }};
    DuelAdditions m_duelAdditions{*this, m_studio, m_document, m_game.runner(), m_game.hitLog()};
    Bosses m_bosses{m_document, m_studio, *m_game.ascent(), *m_game.bests()};
    GameView m_view{m_game, m_bosses};
    std::optional<EventLog> m_log;
    QTimer m_keyboardDue; ///< Runs while the keyboard is on its way from a dock that was hidden.
    bool m_studioWanted = false;
};

} // namespace golem
