#pragma once

#include "app/duel/fairness/Page.h"
#include "game/duel/players/Sweep.h"

class QLabel;

namespace golem {

class Document;
class Plot;

/// What the selected field does to the win rate, across its range.
class SweepPage : public Page {
    Q_OBJECT

public:
    static constexpr int glancePlayers = 15;
    static constexpr int fullPlayers = 150;

    explicit SweepPage(Document& document);

    std::optional<Task> catchUp(const Asked& question) override;

private:
    bool curveHoldsFor(const Question& question) const;
    void showCurve(double present);

    Document& m_document;
    QLabel* m_field;
    QLabel* m_hint;
    Plot* m_plot;

    std::string m_path;
    Asked m_swept;    ///< What the points were simulated for.
    Asked m_drawnFor; ///< It may differ from that in the swept field.
    std::vector<playtest::SweepPoint> m_points;
};

} // namespace golem
