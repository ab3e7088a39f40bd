#pragma once

#include "game/sim/duel/Tuning.h"

#include <QPainter>

/// The marks and words that the timeline's views share.
namespace golem::timeline {

QColor faded(QColor colour, double opacity);

enum class Type : std::uint8_t { Small, Label, Heading };

/// Elided to fit, and centred from top to bottom.
void drawText(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
              Type type = Type::Small, Qt::Alignment alignment = Qt::AlignLeft);
double textWidth(const QString& text, Type type = Type::Small);

struct BarLook {
    QColor colour;
    QString name; ///< Each of these two is left out where it does not fit.
    QString length;
    bool selected = false;
};

/// `left` is where the lanes begin: a label stays in sight when its bar begins before that.
void drawBar(QPainter& painter, const QRectF& area, const BarLook& look, double left);
void drawArrowHead(QPainter& painter, QPointF tip, QPointF heading, double size, const QColor& colour);

/// In capitals. A strike is named after its attack, and a transition after its stage.
QString phaseName(const duel::Tuning& tuning, Phase phase, int attack, int stage);
QString attackName(const duel::Tuning& tuning, int attack);
QString stageName(int stage);
QColor stageColour(const duel::Tuning& tuning, int stage);
QString percentText(double share);

} // namespace golem::timeline
