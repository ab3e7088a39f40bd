#pragma once

#include "app/duel/moves/Move.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace golem {

class Document;
class FightRunner;
class MoveFloor;
class MoveTracks;

/// The Move view: one custom attack's hits in time and on the floor, and its rehearsal in the scene.
class MovePage : public QWidget {
    Q_OBJECT

public:
    MovePage(Document& document, FightRunner& runner);

    MoveTracks& tracks() const { return *m_tracks; }
    MoveFloor& floor() const { return *m_floor; }

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    /// Takes up the selected attack, or the latest values of the one that it shows.
    void follow();
    void placeDummy(double distance);
    void showMove();
    void setPreview(bool on);

    Document& m_document;
    FightRunner& m_runner;
    Move m_move;
    std::optional<double> m_placedAt; ///< Where the designer has dragged this attack's dummy.
    QComboBox* m_attacks;
    QToolButton* m_addHit;
    QToolButton* m_preview;
    MoveTracks* m_tracks;
    MoveFloor* m_floor;
};

} // namespace golem
