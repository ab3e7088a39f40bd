#include "game/duel/formats/PlanDrawing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace golem::paper {
namespace {

using Role = PlanBar::Role;

// In pixels.
constexpr double gutter = 116;
constexpr double greatestWidth = 8000;
constexpr double barHeight = 42;
constexpr double laneHeight = 18;

Look lookOf(const PlanBar& bar) {
    if (bar.role == Role::Opening)
        return openingLook;
    return bar.role == Role::Stretch ? Look{"HELD OPEN", "#d4dff9"} : paper::lookOf(bar.phase);
}

struct LaneWindow {
    Span span;
    int frames = 0;
};

/// An answer's windows in order, with the whole frames of each as the other exports count them: from the
/// start of its attack, or of the stun. Those that have none are left out.
std::vector<LaneWindow> laneOf(Answer answer, const std::vector<PressWindow>& windows, const PlanRow& row,
                               double frameRate) {
    std::vector<Tick> starts{0};
    for (const PlanBar& bar : row.bars)
        if (bar.phase == Phase::Windup || bar.phase == Phase::Stun)
            starts.push_back(bar.span.begin);
    std::vector<LaneWindow> lane;
    for (const PressWindow& window : windows) {
        if (window.answer != answer)
            continue;
        const Span span = window.span;
        const Tick start = *(std::ranges::upper_bound(starts, span.begin) - 1);
        if (const int frames = wholeFramesIn({span.begin - start, span.end - start}, frameRate).length();
            frames > 0)
            lane.push_back({span, frames});
    }
    std::ranges::stable_sort(lane, {}, [](const LaneWindow& window) { return window.span.begin; });
    return lane;
}

class RowPainter {
public:
    RowPainter(Drawing& drawing, const duel::Tuning& tuning, const FrameCounter& frames,
               const PlanScale& scale, double top)
        : m_drawing(drawing), m_tuning(tuning), m_frames(frames), m_extent(scale.extent),
          m_width(scale.width), m_margin(scale.margin), m_left(scale.margin + gutter), m_y(top) {}

    double draw(const PlanRow& row, const std::vector<PressWindow>& windows) {
        drawRuler();
        const double top = m_y;
        const bool several = m_tuning.stages.size() > 1;
        m_drawing.text({m_margin + 10, top + 14}, several ? QString("PHASE %1").arg(row.stage + 1) : "CYCLE",
                       {.size = 13, .bold = true});
        m_drawing.text({m_margin + 10, top + 31}, QString("from %1 %").arg(rounded(row.healthShare * 100)),
                       {.colour = muted});
        m_drawing.text({m_margin + 10, top + 46},
                       (row.attack == noAttack ? "loop " : "a choice, ") +
                           rounded(toSeconds(row.loop.length())) + " s",
                       {.colour = muted});
        drawCaptions(row);
        drawBars(row, false);
        if (std::ranges::any_of(row.bars, &PlanBar::onBranch)) {
            m_drawing.text({m_margin + 10, m_y + 25}, "If it misses", {.colour = muted});
            drawBars(row, true);
        }
        drawLiveHits(row);
        drawLanes(row, windows);
        const std::string& colour = m_tuning.stages[row.stage].colour;
        m_drawing.box({m_margin, top, 3, m_y - top}, colour.empty() ? "#868cff" : colour.c_str());
        return m_y;
    }

private:
    double xOf(double tick) const { return m_left + tick * (m_width - m_left - m_margin) / m_extent; }
    QRectF areaOf(Span span, double height) const {
        return {xOf(span.begin), m_y, std::max(xOf(span.end) - xOf(span.begin) - 1, 0.5), height};
    }

    /// Writes the first of `choices` that fits, if any does.
    void label(const QRectF& area, double baseline, const QStringList& choices, double size,
               bool bold = false) {
        const auto fits = [&](const QString& words) {
            return Drawing::widthOf(words, size) <= area.width() - 1;
        };
        if (const auto found = std::ranges::find_if(choices, fits); found != choices.end())
            m_drawing.text({area.center().x(), area.top() + baseline}, *found, {size, ink, "middle", bold});
    }

    void drawRuler() {
        int step = 1; // Seconds.
        while (xOf(step * ticksPerSecond) - m_left < 48)
            step *= 2;
        for (int second = 0; second * ticksPerSecond <= m_extent; second += step) {
            const double x = xOf(second * ticksPerSecond);
            m_drawing.box({x - 0.5, m_y, 1, 6}, muted);
            m_drawing.text({x, m_y + 16}, QString("%1 s").arg(second), {9, muted, "middle"});
        }
        m_y += 22;
    }

    void drawCaptions(const PlanRow& row) {
        for (const PlanBar& windup : row.bars) {
            if (windup.phase != Phase::Windup)
                continue;
            const QRectF area = areaOf(row.wholeAttack(windup.slot), 0);
            m_drawing.text({area.left(), m_y + 11},
                           QString::fromStdString(m_tuning.attackNames[windup.attack]), {.bold = true},
                           area.width() - 8);
        }
        m_y += 16;
    }

    void drawBars(const PlanRow& row, bool onBranch) {
        for (const PlanBar& bar : row.bars) {
            if (bar.onBranch() != onBranch || bar.span.length() == 0)
                continue;
            const QRectF area = areaOf(bar.span, barHeight);
            const QString name = lookOf(bar).name;
            const Timing timing = Timing::ofTicks(bar.span.length(), m_frames.ofBar(bar));
            m_drawing.box(area, lookOf(bar).colour, 1, 3);
            label(area, 13, {name, name.left(1)}, 8, true);
            label(area, 25, {secondsText(timing), rounded(timing.seconds)}, 9.5);
            label(area, 36, {framesText(timing), QString::number(timing.frames)}, 9.5);
        }
        m_y += barHeight + 4;
    }

    /// A lane for each hit of a custom attack, with its first and last frames in the strike.
    void drawLiveHits(const PlanRow& row) {
        const double top = m_y;
        double bottom = top;
        for (const PlanBar& strike : row.bars) {
            if (strike.phase != Phase::Strike || !m_tuning.attacks[strike.attack].laidOut)
                continue;
            const duel::AttackTuning attack = attackIn(m_tuning, strike.attack, row.stage);
            const std::vector<LiveHit> live = m_frames.liveHits(strike.attack);
            auto copies = live.begin();
            for (m_y = top; const duel::Hit& hit : attack.hits) {
                const QRectF area = areaOf(
                    {strike.span.begin + hit.at, std::min({strike.span.begin + hit.end(),
                                                           strike.span.end + attack.recover + 1, m_extent})},
                    laneHeight - 6);
                const auto inStage = [&](const Timing& time) {
                    return int(std::lround(time.frames / strike.speed));
                };
                const int first = inStage(copies->first);
                copies += hit.copies;
                const int last =
                    strike.speed == 1
                        ? std::prev(copies)->last.frames
                        : std::max(nearestFrames(toSeconds(hit.end()), m_tuning.frameRate) - 1, first);
                m_drawing.box(area, "#ff8f9f", 1, 2);
                m_drawing.text({area.left() - 4, m_y + 9.5}, QString("%1–%2 f").arg(first).arg(last),
                               {.size = 9.5, .anchor = "end"});
                bottom = std::max(bottom, m_y += laneHeight - 3);
            }
        }
        if (bottom > top)
            m_drawing.text({m_margin + 10, top + 10}, "Hits are live", {.colour = muted});
        m_y = bottom;
    }

    /// Its length goes inside it, or else in the room before the `next` one.
    void drawWindow(const LaneWindow& window, Tick next, const char* colour) {
        const QRectF area = areaOf(window.span, laneHeight - 2);
        const Timing timing = Timing::ofTicks(window.span.length(), window.frames);
        const QString length = secondsText(timing) + ", " + framesText(timing);
        const double width = Drawing::widthOf(length, 9.5) + 6;
        m_drawing.box(area, colour, 1, 3);
        if (width <= area.width() || area.right() + width > xOf(next))
            return label(area, 11.5, {length, framesText(timing)}, 9.5);
        m_drawing.box({area.right(), m_y, width, area.height()}, "white");
        m_drawing.text({area.right() + 4, m_y + 11.5}, length, {.size = 9.5});
    }

    void drawLanes(const PlanRow& row, const std::vector<PressWindow>& windows) {
        const bool combo = m_tuning.hero.offence == duel::Offence::Combo;
        const std::array<Look, 7> byAnswer{{{"Dodge through", "#86e6c3"},
                                            {"Dodge clear", "#c9f2e3"},
                                            {"Jump", "#9adfff"},
                                            {"Step away", "#d3d7e4"},
                                            {combo ? "Swing lands" : "Counter lands", "#ffe37d"},
                                            {"Guard", "#c3cdf7"},
                                            {"Parry", "#e6d4ff"}}};
        for (std::size_t answer = 0; answer < byAnswer.size(); ++answer) {
            const std::vector<LaneWindow> lane = laneOf(Answer(answer), windows, row, m_tuning.frameRate);
            if (lane.empty())
                continue;
            m_drawing.text({m_margin + 10, m_y + 12}, byAnswer[answer].name, {.colour = muted});
            m_drawing.box({m_left, m_y + 7.5, m_width - m_left - m_margin, 1}, rule, 0.6);
            for (std::size_t index = 0; index < lane.size(); ++index)
                drawWindow(lane[index], index + 1 < lane.size() ? lane[index + 1].span.begin : m_extent,
                           byAnswer[answer].colour);
            m_y += laneHeight;
        }
    }

    Drawing& m_drawing;
    const duel::Tuning& m_tuning;
    const FrameCounter& m_frames;
    Tick m_extent;
    double m_width;
    double m_margin;
    double m_left;
    double m_y;
};

} // namespace

Look lookOf(Phase phase) {
    constexpr std::array colours{"#f3a9c6", "#ffb184", "#b0c3f2", "#9fe0ea",
                                 "#d3d7e4", "#9fe0ea", "#f3dd85", "#d7bdfa"}; // By Phase.
    return {QString(phaseName(phase)).toUpper(), colours[std::size_t(phase)]};
}

QString rounded(double number) {
    return QString::fromStdString(numberText(std::round(number * 1000) / 1000));
}

QString secondsText(Timing timing) {
    return rounded(timing.seconds) + " s";
}

QString framesText(Timing timing) {
    return QString::number(timing.frames) + " f";
}

PlanScale planScale(const std::vector<PlanRow>& rows, double margin, double leastWidth,
                    double leastPerSecond) {
    Tick extent = ticksPerSecond;
    for (const PlanRow& row : rows)
        extent = std::max(extent, row.extent());
    const double width = gutter + 2 * margin + toSeconds(extent) * leastPerSecond;
    return {extent, std::clamp(width, leastWidth, greatestWidth), margin};
}

double PlanPainter::draw(Drawing& drawing, const PlanRow& row, double top) {
    return RowPainter(drawing, m_tuning, m_frames, m_scale, top).draw(row, m_windows.find(row));
}

} // namespace golem::paper
