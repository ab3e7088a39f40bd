#pragma once

#include "app/studio/timeline/TimelinePages.h"

class QMenu;

namespace golem {

class AttackPalette;
class ChoicePage;
class Document;
class FightRunner;
class MovePage;
class PlanView;
class Preset;
class StatesView;
class WindupChart;

/// The timeline's Plan, Move, Choice and States views.
class DuelPages : public TimelinePages {
    Q_OBJECT

public:
    DuelPages(Document& document, FightRunner& runner, QWidget& panel);

    QList<Page> pages() const override;
    void fit(int width, int narrow) override;

    /// Draws a second preset, which must be a duel that compiles, as a ghost in the Plan. Null takes it away.
    void pin(const Preset* preset);

private:
    QMenu* makePinMenu();
    void pinFile();
    void playFrom(int stage, int slot);

    Document& m_document;
    FightRunner& m_runner;
    QWidget& m_panel;
    QWidget* m_planPage;
    PlanView* m_plan;
    AttackPalette* m_palette;
    WindupChart* m_windups;
    StatesView* m_states;
    MovePage* m_move;
    ChoicePage* m_choice;
    QAction* m_pin;
    QAction* m_unpin = nullptr;
};

} // namespace golem
