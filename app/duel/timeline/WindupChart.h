#pragma once

#include "game/duel/rules/Tuning.h"

#include <QWidget>

#include <optional>

namespace golem {

class Document;
class FightRunner;

/// Each attack's windup against the boss's health. The selected attack, or else the running one, stands out.
class WindupChart : public QWidget {
    Q_OBJECT

public:
    WindupChart(Document& document, FightRunner& runner, QWidget* parent = nullptr);

    void setGhost(const std::optional<duel::Tuning>& ghost);

private:
    struct Reading {
        int attack = 0;
        double healthShare = 1;

        bool operator==(const Reading&) const = default;
    };

    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void follow();
    Reading reading() const;
    QRectF plot() const;

    Document& m_document;
    FightRunner& m_runner;
    std::optional<duel::Tuning> m_ghost;
    std::optional<double> m_hoveredShare;
    Reading m_shown;
};

} // namespace golem
