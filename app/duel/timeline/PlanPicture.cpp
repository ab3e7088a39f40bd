#include "app/duel/timeline/PlanPicture.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/duel/timeline/DuelWords.h"
#include "app/studio/timeline/LaneView.h"
#include "app/studio/timeline/Painting.h"

namespace golem {
namespace {

using namespace timeline;
using Kind = PlanItem::Kind;
using Role = PlanBar::Role;

QColor colourOf(const PlanBar& bar) {
    return bar.role == Role::Opening ? colours::opening : colours::of(bar.phase);
}

QString nameOf(const duel::Tuning& tuning, const PlanBar& bar, int stage) {
    if (bar.role == Role::Stretch)
        return QObject::tr("HELD OPEN");
    return bar.role == Role::Opening ? QObject::tr("OPENING")
                                     : phaseTitle(tuning, bar.phase, bar.attack, stage);
}

} // namespace

void PlanPicture::paint(QPainter& painter, const PlanItem* hovered, bool dragging) const {
    for (const PlanItem& item : layout.items)
        paintGutter(painter, item, &item == hovered);
    painter.setClipRect(painter.window().adjusted(LaneView::gutter, 0, 0, 0), Qt::IntersectClip);
    const QRectF seen = painter.clipBoundingRect();
    for (const PlanItem& item : layout.items)
        if (item.area.adjusted(-1, 0, 1, 0).intersects(seen))
            paintInLanes(painter, item, &item == hovered);
    if (hovered && hovered->kind == Kind::Bar)
        paintGrip(painter, *hovered, dragging);
}

void PlanPicture::paintGutter(QPainter& painter, const PlanItem& item, bool hovered) const {
    const QRectF& area = item.area;
    const QRectF label(12, area.top(), LaneView::gutter - 16, area.height());
    const bool open = item.row == layout.openRow;
    const bool several = layout.rows.size() > 1;
    const PlanRow& row = layout.rows[item.row];
    if (item.kind == Kind::Row && several) {
        painter.fillRect(area, faded(colours::accent, open ? 0.05 : 0));
        painter.fillRect(
            QRectF(0, area.top(), 3, area.height() - 1),
            faded(stageColour(document.tuning<duel::Tuning>(), layout.stageOf(item.row)), open ? 1 : 0.35));
        painter.fillRect(QRectF(0, area.bottom() - 1, area.width(), 1), faded(colours::line, 0.7));
    } else if (item.kind == Kind::Heading && row.attack != noAttack) {
        const duel::Tuning& tuning = document.tuning<duel::Tuning>();
        drawText(painter, label.adjusted(0, -6, -22, -6), attackName(tuning, row.attack),
                 open ? colours::text : colours::muted, Type::Heading);
        drawText(painter, label.translated(0, 7),
                 tuning.stages.size() > 1 ? stageName(row.stage) : QObject::tr("a choice"), colours::muted);
    } else if (item.kind == Kind::Heading) {
        const QString health = percentText(row.healthShare);
        drawText(painter, label.translated(0, -6), several ? stageName(row.stage) : QObject::tr("CYCLE"),
                 open ? colours::text : colours::muted, Type::Heading);
        drawText(painter, label.translated(0, 7),
                 (several ? QObject::tr("from %1") : QObject::tr("at %1")).arg(health), colours::muted);
    } else if (item.kind == Kind::Play) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(hovered ? colours::accent : colours::raised);
        painter.drawEllipse(area);
        drawArrowHead(painter, area.center() + QPointF(4.5, 0), {1, 0}, 7,
                      hovered ? colours::well : colours::muted);
    } else if (item.kind == Kind::Branch) {
        drawText(painter, label, QObject::tr("If it misses"), colours::muted);
    } else if (item.kind == Kind::Lane) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(answerColour(Answer(item.index)));
        painter.drawEllipse(QPointF(14.5, area.center().y()), 2.5, 2.5);
        drawText(painter, label.adjusted(11, 0, 0, 0),
                 laneName(document.tuning<duel::Tuning>(), Answer(item.index)), colours::muted);
        painter.fillRect(QRectF(LaneView::gutter, std::floor(area.center().y()), area.width(), 1),
                         faded(colours::line, 0.4));
    }
}

void PlanPicture::paintInLanes(QPainter& painter, const PlanItem& item, bool hovered) const {
    if (item.kind == Kind::Bar) {
        paintBar(painter, item);
    } else if (item.kind == Kind::Window) {
        paintWindow(painter, item);
    } else if (item.kind == Kind::GhostBar && item.area.width() > 0) {
        painter.fillRect(item.area.toRect().adjusted(0, 0, -1, 0),
                         faded(colourOf(layout.ghostRows[item.row].bars[item.index]), 0.45));
    } else if (item.kind == Kind::Caption) {
        const QColor colour = hovered ? colours::accent : colours::muted;
        drawArrowHead(painter, {item.area.left() + 6.5, item.area.center().y()}, {1, 0}, 5.5,
                      hovered ? colour : colours::faint);
        drawText(painter, item.area.adjusted(10, 0, 0, -1),
                 attackName(document.tuning<duel::Tuning>(), layout.bar(item).attack), colour);
    }
}

void PlanPicture::paintBar(QPainter& painter, const PlanItem& item) const {
    const PlanBar& bar = layout.bar(item);
    const bool selected = bar.path == document.selection();
    if (bar.span.length() == 0 && (!selected || bar.role == Role::Stretch))
        return;
    drawBar(painter, item.area,
            {colourOf(bar), nameOf(document.tuning<duel::Tuning>(), bar, layout.stageOf(item.row)),
             lengthText(bar.span), selected},
            LaneView::gutter);
    if (bar.phase != Phase::Strike)
        return;
    const duel::AttackTuning attack =
        attackIn(document.tuning<duel::Tuning>(), bar.attack, layout.stageOf(item.row));
    if (attack.firstHit().judgedAtEnd) {
        const double x = std::round(item.area.right()) - 0.5;
        painter.setPen(QPen(faded(colourOf(bar), 0.6), 1, Qt::DotLine));
        painter.drawLine(
            QLineF(x, item.area.bottom(), x, layout.find(Kind::Row, item.row)->area.bottom() - 2));
    }
    for (int volley = 0; volley < attack.hits.size(); ++volley) {
        if (volley == 0 && !attack.laidOut)
            continue;
        const double x = item.area.left() + item.area.width() * attack.hits[volley].at / bar.span.length();
        drawArrowHead(painter, {x, item.area.bottom() - 5}, {0, -1}, 4, colourOf(bar));
    }
}

void PlanPicture::paintWindow(QPainter& painter, const PlanItem& item) const {
    const PressWindow& window = layout.windows[item.index];
    const QColor colour = answerColour(window.answer);
    const QString length = lengthText(window.span);
    if (window.answer != Answer::RollClear) {
        const bool fits = textWidth(length) + 12 < item.area.width();
        drawBar(painter, item.area,
                {colour, {}, fits ? length : QString(), fieldOf(item) == document.selection()},
                LaneView::gutter);
        const QRectF beside(item.area.right() + 3, item.area.top(), textWidth(length) + 1,
                            item.area.height());
        const auto inTheWay = [&](const PlanItem& other) {
            return other.kind == Kind::Window && other.area.intersects(beside);
        };
        if (!fits && std::ranges::none_of(layout.items, inTheWay))
            drawText(painter, beside, length, faded(colour, 0.85));
        return;
    }
    painter.fillRect(item.area.toRect().adjusted(0, 0, -1, 0), faded(colour, 0.12));
    painter.fillRect(item.area.toRect().adjusted(0, 0, -1, 0), QBrush(faded(colour, 0.2), Qt::BDiagPattern));
    if (item.area.width() > 130)
        drawText(painter, item.area.adjusted(6, 0, 0, 0), QObject::tr("only by rolling clear"), colour);
}

void PlanPicture::paintGrip(QPainter& painter, const PlanItem& item, bool dragging) const {
    const double x = std::round(item.area.right()) - 0.5;
    painter.fillRect(QRectF(x - 0.5, 0, 1, painter.window().height()),
                     faded(colours::text, dragging ? 0.5 : 0.2));
    painter.setPen(colours::well);
    painter.setBrush(colours::text);
    painter.drawRoundedRect(QRectF(x - 3, item.area.top() - 0.5, 6, item.area.height() + 1), 3, 3);
    if (!dragging)
        return;
    const double seconds = document.playable().number(layout.bar(item).path);
    const QString value = QObject::tr("%1 s · %2 f")
                              .arg(localNumber(seconds, 3),
                                   localNumber(seconds * document.tuning<duel::Tuning>().frameRate, 0));
    QRectF bubble(0, 0, textWidth(value, Type::Label) + 14, 18);
    bubble.moveCenter({x + 8 + bubble.width() / 2, item.area.center().y()});
    // Inside its own bar, if there is room, it hides no neighbour's name.
    if (item.area.width() > bubble.width() + 70 || bubble.right() > painter.clipBoundingRect().right())
        bubble.moveRight(std::min(x - 8, painter.clipBoundingRect().right()));
    painter.drawRoundedRect(bubble, 5, 5);
    drawText(painter, bubble, value, colours::well, Type::Label, Qt::AlignHCenter);
}

QString PlanPicture::details(const PlanItem& item) const {
    switch (item.kind) {
    case Kind::Heading:
        return QObject::tr(layout.rows[item.row].attack == noAttack ? "One loop takes %1."
                                                                    : "With its gap it takes %1.")
                   .arg(lengthText(layout.rows[item.row].loop)) +
               (item.row == layout.openRow ? QString()
                                           : '\n' + QObject::tr("Click to see when each answer works."));
    case Kind::Play:
        return QObject::tr("Play from here");
    case Kind::Caption:
        return QObject::tr(
                   "Click to play from %1.\nDrag to move it, or off the plan to take it out. Ctrl copies.")
            .arg(attackName(document.tuning<duel::Tuning>(), layout.bar(item).attack));
    case Kind::Lane:
        return QObject::tr("When to begin this answer, found by playing the rules.");
    case Kind::GhostBar: {
        const PlanBar& bar = layout.ghostRows[item.row].bars[item.index];
        return QObject::tr("%1, %2\nin the pinned %3")
            .arg(nameOf(*layout.ghost, bar, layout.stageOf(item.row)), lengthText(bar.span),
                 QString::fromStdString(layout.ghost->name));
    }
    case Kind::Window:
        return windowDetails(layout.windows[item.index]);
    case Kind::Bar:
        return barDetails(item);
    default:
        return {};
    }
}

QString PlanPicture::barDetails(const PlanItem& item) const {
    const PlanBar& bar = layout.bar(item);
    QString text = nameOf(document.tuning<duel::Tuning>(), bar, layout.stageOf(item.row)) + ", " +
                   lengthText(bar.span) + '\n';
    if (bar.role == Role::AfterOpening)
        text += QObject::tr("It begins as the hero's blow lands, at the latest here.\n");
    return text + QObject::tr("Drag its end to change %1.").arg(fieldTitle(document.playable(), bar.path));
}

QString PlanPicture::windowDetails(const PressWindow& window) const {
    const char* const deeds[] = {"A dodge toward the boss avoids %1",
                                 "A dodge by the shortest way out avoids %1",
                                 "A jump clears %1",
                                 "Walking out avoids %1",
                                 "",
                                 "A guard blocks %1",
                                 "A guard parries %1"};
    const QString when = QObject::tr("from %1 to %2 (%3)")
                             .arg(document.timeText(toSeconds(window.span.begin)),
                                  document.timeText(toSeconds(window.span.end - 1)), lengthText(window.span));
    if (window.answer == Answer::Strike)
        return laneName(document.tuning<duel::Tuning>(), window.answer) + ' ' + when + '\n' +
               QObject::tr("for a hero who walks in as the opening appears.");
    return QObject::tr(deeds[int(window.answer)])
               .arg(attackName(document.tuning<duel::Tuning>(), window.attack)) +
           '\n' + when + '\n' +
           QObject::tr("for a hero who waits %1 units from the boss.")
               .arg(localNumber(waitingDistance(document.tuning<duel::Tuning>(), window.attack), 2));
}

std::string PlanPicture::fieldOf(const PlanItem& item) const {
    if (item.kind == Kind::Bar)
        return layout.bar(item).path;
    if (item.kind == Kind::Heading)
        return layout.rows[item.row].attack == noAttack
                   ? "stages." + std::to_string(layout.stageOf(item.row)) + ".pattern"
                   : attackField(document.tuning<duel::Tuning>(), layout.rows[item.row].attack, "kind");
    if (item.kind != Kind::Window)
        return {};
    const bool combo = document.tuning<duel::Tuning>().hero.offence == duel::Offence::Combo;
    const char* const fields[] = {"hero.dodge.invulnerable",
                                  "hero.dodge.distance",
                                  "hero.jump.speed",
                                  "hero.moveSpeed",
                                  combo ? "hero.combo.swing" : "hero.counter.range",
                                  "hero.guard.reduction",
                                  "hero.guard.parry"};
    return fields[int(layout.windows[item.index].answer)];
}

QString PlanPicture::lengthText(Span span) const {
    return document.timeText(toSeconds(span.length()));
}

} // namespace golem
