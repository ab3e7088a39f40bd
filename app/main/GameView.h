#pragma once

#include "app/play/frames/AutoQuality.h"

#include <QWidget>

#include <optional>

class QQuickView;

namespace golem {

class Bosses;
class Game;

/// The game's picture, and the widget that takes its keys. The Quick window inside refuses the focus:
/// it would keep it from every widget. Weston gives it the keyboard all the same, so it passes keys on.
class GameView : public QWidget {
    Q_OBJECT

public:
    GameView(Game& game, Bosses& bosses);

    QQuickView& quickView() { return *m_view; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyQuality();
    void requestLabFrame();
    void updateCursor();

    Game& m_game;
    QQuickView* m_view;
    std::optional<AutoQuality> m_autoQuality;
};

} // namespace golem
