#include "app/duel/timeline/WindupChart.h"

#include "app/common/document/Document.h"
#include "app/common/style/Colours.h"
#include "app/duel/timeline/DuelWords.h"
#include "app/studio/timeline/LaneView.h"
#include "app/studio/timeline/Painting.h"
#include "game/duel/DuelFight.h"
#include "game/duel/analysis/Plan.h"
#include "game/fight/models/FightRunner.h"

#include <QMouseEvent>

#include <cmath>

namespace golem {
namespace {

using namespace timeline;

int attackNamed(const duel::Tuning& tuning, const std::string& name) {
    const auto found = std::ranges::find(tuning.attackNames, name);
    return found == tuning.attackNames.end() ? noAttack : int(found - tuning.attackNames.begin());
}

struct Axes {
    QRectF plot;
    double topSeconds = 0.5;

    void include(const duel::AttackTuning& attack) {
        topSeconds = std::max(topSeconds, std::floor(attack.windupSeconds * 2 + 1) / 2);
    }

    QPointF at(WindupPoint point) const {
        return {plot.right() - point.healthShare * plot.width(),
                plot.bottom() - toSeconds(point.windup) / topSeconds * plot.height()};
    }

    QPolygonF curve(const duel::Tuning& tuning, int attack) const {
        QPolygonF line;
        for (const WindupPoint point : windupCurve(tuning, attack))
            line << at(point);
        return line;
    }
};

void drawAxes(QPainter& painter, const Axes& axes, const Document& document) {
    const QRectF& plot = axes.plot;
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = std::round(plot.bottom() - share * plot.height());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), faded(colours::line, share == 0 ? 1 : 0.5));
        drawText(painter, {0, y - 6, plot.left() - 5, 12}, document.timeText(share * axes.topSeconds),
                 colours::muted, Type::Small, Qt::AlignRight);
    }
    const duel::Tuning& tuning = document.tuning<duel::Tuning>();
    for (int stage = 1; stage < std::ssize(tuning.stages); ++stage)
        painter.fillRect(
            QRectF(std::round(axes.at({tuning.stages[stage].threshold}).x()), plot.top(), 1, plot.height()),
            faded(stageColour(tuning, stage), 0.4));
    const QRectF below(plot.left() - 10, plot.bottom() + 4, plot.width() + 16, 12);
    drawText(painter, below, percentText(1), colours::muted);
    drawText(painter, below.adjusted(12, 0, 0, 0), QObject::tr("boss health"), colours::faint, Type::Small,
             Qt::AlignHCenter);
    drawText(painter, below, percentText(0), colours::muted, Type::Small, Qt::AlignRight);
}

} // namespace

WindupChart::WindupChart(Document& document, FightRunner& runner, QWidget* parent)
    : QWidget(parent), m_document(document), m_runner(runner) {
    setFixedWidth(176);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Windup against the boss's health"));
    connect(&document, &Document::playableChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::timeUnitChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, this, &WindupChart::follow);
    connect(&runner, &FightRunner::moved, this, &WindupChart::follow);
}

void WindupChart::setGhost(const std::optional<duel::Tuning>& ghost) {
    m_ghost = ghost;
    update();
}

void WindupChart::follow() {
    if (isVisible() && reading() != m_shown)
        update();
}

WindupChart::Reading WindupChart::reading() const {
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    const Fight& fight = m_runner.fight();
    if (!duel::plays(fight))
        return {0, 1};
    const duel::Boss& boss = duel::worldOf(fight).boss;
    int attack = boss.attack == noAttack
                     ? noAttack
                     : attackNamed(tuning, duel::tuningOf(fight).attackNames[boss.attack]);
    for (int other = 0; other < std::ssize(tuning.attacks); ++other)
        if (m_document.selection().starts_with(attackField(tuning, other, "")))
            attack = other;
    return {std::max(attack, 0), m_hoveredShare.value_or(boss.healthShare())};
}

QRectF WindupChart::plot() const {
    return QRectF(rect()).adjusted(42, LaneView::rulerHeight + 28, -14, -22);
}

void WindupChart::paintEvent(QPaintEvent* /*event*/) {
    m_shown = reading();
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    const int ghostAttack = m_ghost ? attackNamed(*m_ghost, tuning.attackNames[m_shown.attack]) : noAttack;
    const QColor colour = colours::of(Phase::Windup);
    Axes axes{plot()};
    for (const duel::AttackTuning& attack : tuning.attacks)
        axes.include(attack);
    if (ghostAttack != noAttack)
        axes.include(m_ghost->attacks[ghostAttack]);

    QPainter painter(this);
    painter.fillRect(rect(), colours::panel);
    painter.fillRect(0, 0, 1, height(), colours::line);
    painter.fillRect(0, LaneView::rulerHeight - 1, width(), 1, colours::line);
    drawText(painter, QRectF(10, 0, width() - 16, LaneView::rulerHeight), tr("WINDUP BY HEALTH"),
             colours::muted, Type::Label);
    drawAxes(painter, axes, m_document);

    painter.setRenderHint(QPainter::Antialiasing);
    const QPolygonF line = axes.curve(tuning, m_shown.attack);
    QLinearGradient glow(axes.plot.topLeft(), axes.plot.bottomLeft());
    glow.setStops({{0, faded(colour, 0.35)}, {1, faded(colour, 0.02)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawPolygon(QPolygonF(line) << axes.plot.bottomRight() << axes.plot.bottomLeft());
    painter.setPen(faded(colour, 0.35));
    for (int attack = 0; attack < std::ssize(tuning.attacks); ++attack)
        painter.drawPolyline(axes.curve(tuning, attack));
    painter.setPen(QPen(colours::muted, 1, Qt::DashLine));
    if (ghostAttack != noAttack)
        painter.drawPolyline(axes.curve(*m_ghost, ghostAttack));
    painter.setPen(QPen(colour, 2));
    painter.drawPolyline(line);

    const double share = m_shown.healthShare;
    const Tick windup = windupTicks(tuning, m_shown.attack, stageAt(tuning, share), share);
    painter.setBrush(colours::text);
    painter.drawEllipse(axes.at({share, windup}), 3.5, 3.5);
    const QString value = tr("%1 at %2").arg(m_document.timeText(toSeconds(windup)), percentText(share));
    const QRectF heading(10, LaneView::rulerHeight + 3, width() - 24, 16);
    drawText(painter, heading, value, colours::text, Type::Label, Qt::AlignRight);
    drawText(painter, heading.adjusted(0, 0, -textWidth(value, Type::Label) - 4, 0),
             attackName(tuning, m_shown.attack), colour.lighter(125));
}

void WindupChart::mouseMoveEvent(QMouseEvent* event) {
    m_hoveredShare =
        std::round(std::clamp((plot().right() - event->position().x()) / plot().width(), 0.0, 1.0) * 100) /
        100;
    follow();
}

void WindupChart::mousePressEvent(QMouseEvent* /*event*/) {
    m_document.select("boss.windupSpeedup");
}

void WindupChart::leaveEvent(QEvent* /*event*/) {
    m_hoveredShare.reset();
    follow();
}

} // namespace golem
