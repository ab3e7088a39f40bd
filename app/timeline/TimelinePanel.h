#pragma once

#include <QWidget>

class QBoxLayout;
class QMenu;
class QTabBar;
class QToolBar;

namespace golem {

class AttackPalette;
class Document;
class FightRunner;
class LaneView;
class PlanView;
class Preset;
class TracksView;
class TransportBar;
class WindupChart;

/// The Plan, States and Fight views under one header, which holds the transport.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Plan, States, Fight };

    TimelinePanel(Document& document, FightRunner& runner, QWidget* parent = nullptr);

    /// For a menu. They carry their shortcuts.
    QList<QAction*> transportActions() const;
    void showView(View view);
    /// Draws a second preset, which must be a duel that compiles, as a ghost in the Plan view. Null takes it
    /// away.
    void pin(const Preset* preset);

    QSize sizeHint() const override { return {1000, 230}; }

signals:
    /// The game should have the keyboard.
    void playRequested();

private:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void followRuleSet();
    void arrangeHeader();
    QToolBar* makeTools();
    QMenu* makePinMenu();
    void pinFile();
    void playFrom(int stage, int slot);
    LaneView& zoomedView() const;

    Document& m_document;
    FightRunner& m_runner;
    QTabBar* m_tabs;
    TransportBar* m_transport;
    PlanView* m_plan;
    AttackPalette* m_palette;
    WindupChart* m_windups;
    TracksView* m_tracks;
    QBoxLayout* m_header = nullptr;
    QToolBar* m_tools = nullptr;
    QAction* m_pin = nullptr;
    QAction* m_pinCurrent = nullptr;
    QAction* m_unpin = nullptr;
};

} // namespace golem
