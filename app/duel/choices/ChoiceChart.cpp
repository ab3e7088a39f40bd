#include "app/duel/choices/ChoiceChart.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/duel/inspector/AttackActions.h"
#include "app/studio/timeline/Painting.h"
#include "game/duel/DuelFight.h"
#include "game/fight/models/FightRunner.h"

#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

namespace golem {
namespace {

using namespace timeline;
using playtest::Changes;

// Pixels.
constexpr double namesWidth = 104;
constexpr double weightsWidth = 130;
constexpr double axisHeight = 20;
constexpr double leastChartHeight = 40;
constexpr double choiceHeight = 20;
constexpr double edgeSlack = 6;

QColor attackColour(int attack) {
    constexpr std::array palette{0xff8a4c, 0x4fd2ff, 0xb07cf5, 0x9ce86a,
                                 0xffd84d, 0xe0528c, 0x5ee6b8, 0x8fa8ff};
    return QColor::fromRgb(palette[std::size_t(attack) % palette.size()]);
}

double tenths(double number) {
    return std::round(number * 10) / 10;
}

} // namespace

ChoiceChart::ChoiceChart(Document& document, FightRunner& runner)
    : m_document(document), m_runner(runner), m_drag(document) {
    setAccessibleName(tr("Choice"));
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    connect(&runner, &FightRunner::moved, this, &ChoiceChart::followHero);
}

void ChoiceChart::showStage(int stage, ChoiceCircumstances circumstances) {
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    m_stage = stage;
    m_values = tuning.stages[stage];
    m_names = tuning.attackNames;
    m_bands = choiceBands(tuning, stage, circumstances);
    setMinimumHeight(int(axisHeight + leastChartHeight + 8 + choiceHeight * double(m_values.choices.size())));
    if (!m_drag.active())
        rescale();
    update();
}

/// The axis shows every edge that a hero can reach, and leaves room to drag beyond them.
void ChoiceChart::rescale() {
    const double across = 2 * m_document.tuning<duel::Tuning>().arenaRadius;
    m_furthest = across / 2;
    m_heaviest = 2;
    for (const duel::Choice& choice : m_values.choices) {
        m_furthest = std::max(m_furthest,
                              1.25 * (choice.range.most < across ? choice.range.most : choice.range.least));
        m_heaviest = std::max(m_heaviest, 1.4 * choice.weight);
    }
    m_furthest = std::min(m_furthest, across);
}

void ChoiceChart::followHero() {
    const Fight& fight = m_runner.fight();
    std::optional<double> apart;
    if (isVisible() && duel::plays(fight) && fight.position() > 0 &&
        duel::worldOf(fight).boss.stage == m_stage)
        apart = tenths(distance(duel::worldOf(fight).hero.position, duel::worldOf(fight).boss.position));
    if (std::exchange(m_heroAt, apart) != apart)
        update();
}

double ChoiceChart::pixelsPerUnit() const {
    return std::max(width() - namesWidth - weightsWidth - 20, 20.0) / m_furthest;
}

double ChoiceChart::xOf(double distance) const {
    return namesWidth + 8 + std::min(distance, m_furthest) * pixelsPerUnit();
}

double ChoiceChart::chartHeight() const {
    return std::clamp(height() - axisHeight - 8 - choiceHeight * double(m_values.choices.size()),
                      leastChartHeight, 130.0);
}

QRectF ChoiceChart::stripOf(int row) const {
    return {0, axisHeight + chartHeight() + 6 + row * choiceHeight, double(width()), choiceHeight - 2};
}

QRectF ChoiceChart::rangeArea(int row) const {
    const duel::Range range = m_values.choices[row].range;
    return {xOf(range.least), stripOf(row).top(), xOf(range.most) - xOf(range.least), stripOf(row).height()};
}

QRectF ChoiceChart::weightArea(int row) const {
    return {width() - weightsWidth + 4, stripOf(row).top(),
            (weightsWidth - 12) * std::min(m_values.choices[row].weight / m_heaviest, 1.0),
            stripOf(row).height()};
}

int ChoiceChart::rowAt(QPointF point) const {
    const int row = int(std::floor((point.y() - stripOf(0).top() + 1) / choiceHeight));
    return row >= 0 && row < std::ssize(m_values.choices) ? row : -1;
}

std::string ChoiceChart::pathOf(int row, const char* field) const {
    return "stages." + std::to_string(m_stage) + ".choices." + std::to_string(row) + '.' + field;
}

std::optional<ChoiceChart::Grip> ChoiceChart::gripAt(QPointF point) const {
    const int row = rowAt(point);
    if (row < 0 || point.x() < namesWidth)
        return {};
    const duel::Choice choice = m_values.choices[row];
    const std::string least = pathOf(row, "minRange");
    const std::string most = pathOf(row, "maxRange");
    const std::string weight = pathOf(row, "weight");
    const double perUnit = pixelsPerUnit();
    if (point.x() > width() - weightsWidth)
        return Grip{weight, [=, step = m_heaviest / (weightsWidth - 12)](QPointF moved) {
                        const double wanted = choice.weight + moved.x() * step;
                        return Changes{{weight, step > 0.1 ? std::round(wanted) : tenths(wanted)}};
                    }};
    const QRectF area = rangeArea(row);
    const double end = std::min(choice.range.most, m_furthest);
    // Dragged off the end of the axis, a range has no limit.
    if (std::abs(point.x() - area.right()) <= edgeSlack && point.x() >= area.center().x())
        return Grip{most, [=, furthest = m_furthest](QPointF moved) {
                        const double wanted = end + moved.x() / perUnit;
                        return Changes{{most, wanted >= furthest
                                                  ? Value()
                                                  : std::max(tenths(wanted), choice.range.least)}};
                    }};
    if (std::abs(point.x() - area.left()) <= edgeSlack)
        return Grip{least, [=](QPointF moved) {
                        return Changes{
                            {least, std::min(tenths(choice.range.least + moved.x() / perUnit), end)}};
                    }};
    if (!area.contains(point) || choice.range.most == duel::unlimited)
        return {};
    return Grip{least, [=](QPointF moved) {
                    const double by = std::max(moved.x() / perUnit, -choice.range.least);
                    return Changes{{least, tenths(choice.range.least + by)},
                                   {most, tenths(choice.range.most + by)}};
                }};
}

void ChoiceChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours::well);
    painter.fillRect(QRectF(0, 0, namesWidth, height()), colours::panel);
    paintRuler(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintChances(painter);
    for (int row = 0; row < std::ssize(m_values.choices); ++row)
        paintRow(painter, row);
    if (m_heroAt) {
        painter.fillRect(QRectF(std::round(xOf(*m_heroAt)), axisHeight, 1, height()), colours::hero);
        drawArrowHead(painter, {std::round(xOf(*m_heroAt)) + 0.5, axisHeight + 1}, {0, 1}, 8, colours::hero);
    }
    if (m_drag.active())
        drawBubble(painter, m_pointer, m_drag.caption(), rect());
}

void ChoiceChart::paintRuler(QPainter& painter) const {
    painter.fillRect(QRectF(0, 0, width(), axisHeight), colours::panel);
    int step = 1;
    while (step * pixelsPerUnit() < 52)
        step = step == 2 || step == 20 ? step * 5 / 2 : step * 2;
    for (int units = 0; units <= m_furthest; units += step) {
        const double x = std::round(xOf(units));
        painter.fillRect(QRectF(x, 5, 1, height()), faded(colours::line, 0.6));
        if (x + 48 < width() - weightsWidth)
            drawText(painter, {x + 4, 1, 50, axisHeight - 2},
                     units == 1 ? tr("1 unit") : tr("%1 units").arg(units), colours::muted);
    }
    const bool valid = m_document.problems().empty();
    drawText(painter, {10, 1, namesWidth - 10, axisHeight - 2},
             valid ? tr("Hero's distance") : tr("Last valid values"),
             valid ? colours::muted : colours::problem);
    drawText(painter, {width() - weightsWidth + 6, 1, weightsWidth - 8, axisHeight - 2},
             m_values.order == duel::Order::First ? tr("Weight (0 is off)") : tr("Weight"), colours::muted);
}

void ChoiceChart::paintChances(QPainter& painter) const {
    const double top = axisHeight + 2;
    drawText(painter, {10, top, namesWidth - 12, chartHeight()},
             m_values.order == duel::Order::First ? tr("First that fits") : tr("Chance"), colours::text,
             Type::Label);
    drawText(painter,
             {xOf(0), top, xOf(m_bands.empty() ? 0 : m_bands.front().range.least) - xOf(0), chartHeight()},
             tr("its body"), colours::faint, Type::Small, Qt::AlignHCenter);
    for (const ChoiceBand& band : m_bands) {
        QRectF area(xOf(band.range.least), top, xOf(band.range.most) - xOf(band.range.least), chartHeight());
        if (band.nothingFits()) {
            painter.fillRect(area, QBrush(faded(colours::problem, 0.35), Qt::BDiagPattern));
            drawText(painter, area, tr("Nothing fits"), colours::problem, Type::Label, Qt::AlignHCenter);
        }
        for (std::size_t row = 0; row < m_values.choices.size() && area.width() > 0; ++row) {
            const int attack = m_values.choices[row].attack;
            area.setHeight(band.chances[row] * chartHeight());
            if (band.chances[row] > 0)
                drawBar(painter, area,
                        {attackColour(attack), toQString(m_names[attack]), percentText(band.chances[row])},
                        namesWidth);
            area.moveTop(area.bottom());
        }
    }
}

QString ChoiceChart::conditionsOf(const duel::Choice& choice) const {
    const char* const sides[] = {"", "in front", "to a flank", "behind"};
    const char* const triggers[] = {"", "as the hero heals", "when struck"};
    QStringList words{tr(triggers[int(choice.when)]), tr(sides[int(choice.side)]),
                      choice.approach ? tr("walks into range") : QString()};
    if (choice.cooldown > 0)
        words << tr("cooldown %1").arg(m_document.timeText(toSeconds(choice.cooldown)));
    if (choice.readyAfter > 0)
        words << tr("ready after %1").arg(m_document.timeText(toSeconds(choice.readyAfter)));
    words.removeAll(QString());
    return words.join(" · ");
}

void ChoiceChart::paintRow(QPainter& painter, int row) const {
    const duel::Choice& choice = m_values.choices[row];
    const QColor colour = attackColour(choice.attack);
    const QRectF strip = stripOf(row);
    const QRectF range = rangeArea(row);
    const bool selected = m_document.selection().starts_with(pathOf(row, ""));
    if (selected)
        painter.fillRect(strip.adjusted(0, -1, 0, 1), faded(colours::accent, 0.12));
    drawText(painter, {10, strip.top(), namesWidth - 12, strip.height()},
             QString("%1  %2").arg(row + 1).arg(toQString(m_names[choice.attack])), colour.lighter(125),
             Type::Label);
    if (choice.approach)
        painter.fillRect(QRectF(xOf(0), strip.top() + 3, xOf(m_furthest) - xOf(0), strip.height() - 6),
                         QBrush(faded(colour, 0.3), Qt::BDiagPattern));
    const QString least = localNumber(choice.range.least, 2);
    const QString span =
        choice.range.most == duel::unlimited
            ? (choice.range.least > 0 ? tr("%1 units or more").arg(least) : tr("any distance"))
            : tr("%1 to %2 units").arg(least, localNumber(choice.range.most, 2));
    const QString conditions = conditionsOf(choice);
    const bool inside = textWidth(span, Type::Label) + textWidth(conditions) + 24 < range.width();
    drawBar(painter, range, {colour, span, inside ? conditions : QString(), selected}, namesWidth);
    if (const double room = width() - weightsWidth - range.right() - 8; !inside && room > 20)
        drawText(painter, {range.right() + 6, strip.top(), room, strip.height()}, conditions, colours::text);
    drawBar(painter, weightArea(row), {colour}, 0);
    drawText(painter, {weightArea(row).left() + 6, strip.top(), weightsWidth - 16, strip.height()},
             localNumber(choice.weight, 2), colours::text, Type::Label);
}

QString ChoiceChart::detailsAt(QPointF point) const {
    if (const std::optional<Grip> grip = gripAt(point))
        return tr("Drag to change %1.").arg(fieldTitle(m_document.playable(), grip->path));
    if (const int row = rowAt(point); row >= 0)
        return conditionsOf(m_values.choices[row]);
    for (const ChoiceBand& band : m_bands) {
        if (point.x() < xOf(band.range.least) || point.x() >= xOf(band.range.most))
            continue;
        QString text =
            tr("From %1 to %2 units:").arg(localNumber(band.range.least, 2), localNumber(band.range.most, 2));
        for (std::size_t row = 0; row < m_values.choices.size(); ++row)
            if (band.chances[row] > 0)
                text += '\n' + percentText(band.chances[row]) + ' ' +
                        toQString(m_names[m_values.choices[row].attack]);
        return band.nothingFits()
                   ? text + '\n' + tr("nothing fits, so the boss walks to where something does.")
                   : text;
    }
    return {};
}

bool ChoiceChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString details = detailsAt(help->pos());
    QToolTip::showText(help->globalPos(), details.isEmpty() ? details : toolTipText(details), this);
    return true;
}

void ChoiceChart::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    if (const std::optional<Grip> grip = gripAt(m_pointer); grip && event->button() == Qt::LeftButton)
        m_drag.begin(grip->path, m_pointer, grip->edit);
    else if (const int row = rowAt(m_pointer); row >= 0)
        m_document.select(pathOf(row, "attack"));
    update();
}

void ChoiceChart::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_drag.moveTo(m_pointer);
    setCursor(m_drag.active() || gripAt(m_pointer) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (m_drag.active())
        update();
}

void ChoiceChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endDrag();
}

void ChoiceChart::focusOutEvent(QFocusEvent* /*event*/) {
    endDrag();
}

void ChoiceChart::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_Escape && m_drag.active());
    if (event->isAccepted()) {
        m_drag.cancel();
        endDrag();
    }
}

void ChoiceChart::endDrag() {
    m_drag.end();
    rescale();
    update();
}

void ChoiceChart::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_document.problems().empty()) // It then shows an earlier preset, whose entries may have moved.
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_document, &Document::changed, menu, &QMenu::close);
    if (const int row = rowAt(event->pos()); row >= 0)
        addActionsOf(*menu, m_document, "stages." + std::to_string(m_stage) + ".choices", row);
    else
        addStageActions(*menu, m_document, m_stage);
    menu->popup(event->globalPos());
}

} // namespace golem
