#include "app/duel/timeline/PlanLayout.h"

#include "app/studio/timeline/LaneView.h"

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

using Kind = PlanItem::Kind;

// The least heights, in pixels.
constexpr double captionHeight = 13;
constexpr double barHeight = 19;
constexpr double branchHeight = 15;
constexpr double ghostHeight = 5;
constexpr double laneHeight = 13;
constexpr double rowPadding = 2;
constexpr double mostGrowth = 2.2;

constexpr double edgeReach = 5;

std::vector<Answer> lanesOf(const duel::Tuning& tuning, const PlanRow& row) {
    std::vector<Answer> lanes =
        answersTo(tuning, row.attack == noAttack ? loopOf(tuning, row.stage) : std::vector{row.attack});
    lanes.push_back(Answer::Strike);
    return lanes;
}

/// Stacks the strips of each row from the top down.
struct Stacker {
    PlanLayout& layout;
    const duel::Tuning& tuning;
    const TimeScale& scale;
    double width = 0;
    double y = 0;
    double growth = 1;
    int place = 0; ///< Of the row.

    QRectF take(double height) {
        y += std::floor(height);
        return {0, y - std::floor(height), width, std::floor(height)};
    }

    void add(Kind kind, const QRectF& area, std::size_t index = 0) {
        layout.items.push_back({kind, area, place, index});
    }

    void addSpan(Kind kind, QRectF strip, Span span, std::size_t index) {
        strip.setLeft(scale.toX(span.begin));
        strip.setRight(scale.toX(span.end));
        add(kind, strip, index);
    }

    void addBars(Kind kind, const QRectF& strip, const PlanRow& row, bool onBranch) {
        for (std::size_t index = 0; index < row.bars.size(); ++index)
            if (row.bars[index].onBranch() == onBranch)
                addSpan(kind, strip, row.bars[index].span, index);
    }

    void addGhost(bool onBranch) {
        if (place < std::ssize(layout.ghostRows) && !layout.ghostRows[place].bars.empty())
            addBars(Kind::GhostBar, take(std::min(ghostHeight * growth, 9.0)).adjusted(0, 1, 0, 0),
                    layout.ghostRows[place], onBranch);
    }

    void addCaptions(const PlanRow& row) {
        const QRectF strip = take(captionHeight + 2 * (growth - 1));
        for (std::size_t index = 0; index < row.bars.size(); ++index) {
            const PlanBar& windup = row.bars[index];
            if (windup.phase != Phase::Windup)
                continue;
            addSpan(Kind::Caption, strip, row.wholeAttack(windup.slot), index);
        }
    }

    void addLanes(const PlanRow& row) {
        take(2 * growth);
        for (const Answer answer : lanesOf(tuning, row)) {
            const QRectF lane = take(laneHeight * growth);
            const double inset = std::floor(2.5 * (growth - 1));
            add(Kind::Lane, lane, std::size_t(answer));
            for (std::size_t index = 0; index < layout.windows.size(); ++index) {
                const PressWindow& window = layout.windows[index];
                if ((window.answer == Answer::RollClear ? Answer::RollThrough : window.answer) == answer)
                    addSpan(Kind::Window, lane.adjusted(0, 1 + inset, 0, -inset), window.span, index);
            }
        }
    }

    void addRow(const PlanRow& row) {
        const std::size_t band = layout.items.size();
        add(Kind::Row, take(rowPadding * growth));
        const double top = y;
        if (row.attack != noAttack)
            take(captionHeight / 2);
        else if (layout.rows.size() > 1 || loopOf(tuning, row.stage).size() > 1)
            addCaptions(row);
        const QRectF bars = take(barHeight * growth);
        add(Kind::Heading, {0, top, LaneView::gutter, y - top});
        add(Kind::Play, {LaneView::gutter - 24, std::round((top + y) / 2) - 10, 20, 20});
        addBars(Kind::Bar, bars, row, false);
        addGhost(false);
        if (std::ranges::any_of(row.bars, &PlanBar::onBranch)) {
            take(2 * growth);
            const QRectF branch = take(branchHeight * growth);
            add(Kind::Branch, branch);
            addBars(Kind::Bar, branch, row, true);
            addGhost(true);
        }
        if (place == layout.openRow)
            addLanes(row);
        take(rowPadding * growth + 1);
        layout.items[band].area.setBottom(y);
    }

    double stack() {
        const double top = y;
        layout.items.clear();
        for (place = 0; place < std::ssize(layout.rows); ++place)
            addRow(layout.rows[place]);
        return y - top;
    }
};

} // namespace

int PlanLayout::arrange(const duel::Tuning& tuning, const TimeScale& scale, const QRectF& area) {
    const double least = Stacker{*this, tuning, scale, area.width(), area.top()}.stack();
    if (least > 0 && least < area.height())
        Stacker{*this, tuning, scale, area.width(), area.top(), std::min(area.height() / least, mostGrowth)}
            .stack();
    return int(least);
}

Tick PlanLayout::extent() const {
    Tick longest = 0;
    for (std::size_t row = 0; row < rows.size(); ++row)
        longest =
            std::max({longest, rows[row].extent(), row < ghostRows.size() ? ghostRows[row].extent() : 0});
    return longest;
}

const PlanItem* PlanLayout::find(Kind kind, int row, std::size_t index) const {
    const auto found = std::ranges::find_if(items, [&](const PlanItem& item) {
        return item.kind == kind && item.row == row && item.index == index;
    });
    return found == items.end() ? nullptr : &*found;
}

const PlanItem* PlanLayout::itemAt(QPointF point) const {
    const auto found = std::find_if(items.rbegin(), items.rend(), [&](const PlanItem& item) {
        const bool underGutter =
            point.x() < LaneView::gutter && (item.kind == Kind::Caption || item.kind >= Kind::GhostBar);
        return !underGutter && item.area.contains(point);
    });
    return found == items.rend() || point.y() < LaneView::rulerHeight ? nullptr : &*found;
}

const PlanItem* PlanLayout::edgeAt(QPointF point, const std::string& preferredPath) const {
    const PlanItem* nearest = nullptr;
    double least = edgeReach;
    for (const PlanItem& item : items) {
        if (item.kind != Kind::Bar || point.y() < item.area.top() || point.y() > item.area.bottom())
            continue;
        const bool preferred = bar(item).path == preferredPath && bar(item).role != PlanBar::Role::Stretch;
        const double handicap = preferred ? -0.5 : (bar(item).span.length() == 0 ? 0.5 : 0);
        if (const double away = std::abs(item.area.right() - point.x()) + handicap; away < least) {
            least = away;
            nearest = &item;
        }
    }
    return point.x() < LaneView::gutter || point.y() < LaneView::rulerHeight ? nullptr : nearest;
}

} // namespace golem
