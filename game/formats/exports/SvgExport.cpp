#include "game/formats/exports/Derived.h"
#include "game/formats/exports/Drawing.h"
#include "game/formats/exports/Export.h"
#include "game/preset/Compile.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace golem {
namespace {

using Role = PlanBar::Role;

// In pixels.
constexpr double margin = 24;
constexpr double gutter = 140;
constexpr double usualWidth = 1200;
constexpr double greatestWidth = 8000;
constexpr double leastPerSecond = 80;
constexpr double barHeight = 42;
constexpr double laneHeight = 18;

// The Plan view's hues, for white paper.
constexpr const char* ink = "#1c2032";
constexpr const char* muted = "#5f6787";
constexpr const char* rule = "#d5d9e6";

struct Look {
    const char* name;
    const char* colour;
};

Look lookOf(const PlanBar& bar) {
    constexpr std::array<Look, 8> byPhase{{{"WINDUP", "#f3a9c6"},
                                           {"STRIKE", "#ffb184"},
                                           {"RECOVER", "#b0c3f2"},
                                           {"STAGGER", "#9fe0ea"},
                                           {"GAP", "#d3d7e4"},
                                           {"REEL", "#9fe0ea"},
                                           {"STUN", "#f3dd85"},
                                           {"TRANSITION", "#d7bdfa"}}};
    if (bar.role == Role::Opening)
        return {"OPENING", "#ffe37d"};
    return bar.role == Role::Stretch ? Look{"HELD OPEN", "#d4dff9"} : byPhase[std::size_t(bar.phase)];
}

QString rounded(double number) {
    return QString::fromStdString(numberText(std::round(number * 1000) / 1000));
}

class PlanSheet {
public:
    explicit PlanSheet(const Preset& preset) : m_preset(preset), m_tuning(compile(preset)) {}

    std::string draw() {
        const std::vector<PlanRow> rows = planRows(m_tuning);
        for (const PlanRow& row : rows)
            m_extent = std::max(m_extent, row.extent());
        m_width =
            std::clamp(gutter + margin + toSeconds(m_extent) * leastPerSecond, usualWidth, greatestWidth);
        const QString name = QString::fromStdString(m_tuning.name);
        m_drawing.text({margin, 38}, name, {.size = 22, .bold = true}, m_width - 2 * margin);
        m_drawing.text(
            {margin, 58},
            QString("One loop against a hero who avoids every attack. Times in seconds (s) and in frames "
                    "(f) at %1 fps. Each lane shows when to begin that answer.")
                .arg(rounded(m_tuning.frameRate)),
            {.size = 12, .colour = muted});
        m_y = 76;
        for (const PlanRow& row : rows)
            drawRow(row);
        drawTable();
        return m_drawing.svg({m_width, m_y + margin}, name);
    }

private:
    double xOf(double tick) const { return gutter + tick * (m_width - gutter - margin) / m_extent; }
    QRectF areaOf(Span span, double height) const {
        return {xOf(span.begin), m_y, std::max(xOf(span.end) - xOf(span.begin) - 1, 0.5), height};
    }
    Timing timingOf(Span span) const { return Timing::ofTicks(span.length(), m_tuning.frameRate); }
    static QString secondsText(Timing timing) { return rounded(timing.seconds) + " s"; }
    static QString framesText(Timing timing) { return QString::number(timing.frames) + " f"; }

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
        while (xOf(step * ticksPerSecond) - gutter < 48)
            step *= 2;
        for (int second = 0; second * ticksPerSecond <= m_extent; second += step) {
            const double x = xOf(second * ticksPerSecond);
            m_drawing.box({x - 0.5, m_y, 1, 6}, muted);
            m_drawing.text({x, m_y + 16}, QString("%1 s").arg(second), {9, muted, "middle"});
        }
        m_y += 22;
    }

    void drawRow(const PlanRow& row) {
        m_drawing.box({margin, m_y, m_width - 2 * margin, 1}, rule);
        drawRuler();
        const double top = m_y;
        const bool several = m_tuning.stages.size() > 1;
        m_drawing.text({margin + 10, top + 14}, several ? QString("PHASE %1").arg(row.stage + 1) : "CYCLE",
                       {.size = 13, .bold = true});
        m_drawing.text({margin + 10, top + 31}, QString("from %1 %").arg(rounded(row.healthShare * 100)),
                       {.colour = muted});
        m_drawing.text({margin + 10, top + 46}, "loop " + secondsText(timingOf(row.loop)), {.colour = muted});
        drawCaptions(row);
        drawBars(row, false);
        if (std::ranges::any_of(row.bars, &PlanBar::onBranch)) {
            m_drawing.text({margin + 10, m_y + 25}, "If it misses", {.colour = muted});
            drawBars(row, true);
        }
        drawLanes(pressWindows(m_tuning, row));
        const std::string& colour = m_tuning.stages[row.stage].colour;
        m_drawing.box({margin, top, 3, m_y - top}, colour.empty() ? "#868cff" : colour.c_str());
        m_y += 14;
    }

    void drawCaptions(const PlanRow& row) {
        for (const PlanBar& windup : row.bars) {
            if (windup.phase != Phase::Windup)
                continue;
            Tick end = windup.span.end;
            for (const PlanBar& bar : row.bars)
                if (bar.slot == windup.slot && !bar.onBranch())
                    end = std::max(end, bar.span.end);
            const QRectF area = areaOf({windup.span.begin, end}, 0);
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
            const Timing timing = timingOf(bar.span);
            m_drawing.box(area, lookOf(bar).colour, 1, 3);
            label(area, 13, {name, name.left(1)}, 8, true);
            label(area, 25, {secondsText(timing), rounded(timing.seconds)}, 9.5);
            label(area, 36, {framesText(timing), QString::number(timing.frames)}, 9.5);
        }
        m_y += barHeight + 4;
    }

    /// Its length goes inside it, or else in the room before the `next` one.
    void drawWindow(Span span, Tick next, const char* colour) {
        const QRectF area = areaOf(span, laneHeight - 2);
        const Timing timing = timingOf(span);
        const QString length = secondsText(timing) + ", " + framesText(timing);
        const double width = Drawing::widthOf(length, 9.5) + 6;
        m_drawing.box(area, colour, 1, 3);
        if (width <= area.width() || area.right() + width > xOf(next))
            return label(area, 11.5, {length, framesText(timing)}, 9.5);
        m_drawing.box({area.right(), m_y, width, area.height()}, "white");
        m_drawing.text({area.right() + 4, m_y + 11.5}, length, {.size = 9.5});
    }

    void drawLanes(const std::vector<PressWindow>& windows) {
        const bool combo = m_tuning.hero.offence == duel::Offence::Combo;
        const std::array<Look, 5> byAnswer{{{"Dodge through", "#86e6c3"},
                                            {"Dodge clear", "#c9f2e3"},
                                            {"Jump", "#9adfff"},
                                            {"Step away", "#d3d7e4"},
                                            {combo ? "Swing lands" : "Counter lands", "#ffe37d"}}};
        for (std::size_t answer = 0; answer < byAnswer.size(); ++answer) {
            if (std::ranges::count(windows, Answer(answer), &PressWindow::answer) == 0)
                continue;
            m_drawing.text({margin + 10, m_y + 12}, byAnswer[answer].name, {.colour = muted});
            m_drawing.box({gutter, m_y + 7.5, m_width - gutter - margin, 1}, rule, 0.6);
            for (const PressWindow& window : windows) {
                if (window.answer != Answer(answer))
                    continue;
                Tick next = m_extent;
                for (const PressWindow& other : windows)
                    if (other.answer == window.answer && other.span.begin > window.span.begin)
                        next = std::min(next, other.span.begin);
                drawWindow(window.span, next, byAnswer[answer].colour);
            }
            m_y += laneHeight;
        }
    }

    /// Every timing field, since narrow bars have no room for their numbers and the hero's have no bar.
    void drawTable() {
        std::vector<NamedTiming> timings;
        for (const Slot& slot : m_preset.activeSlots())
            if (const auto* seconds = std::get_if<double>(m_preset.find(slot.path()));
                seconds && slot.field->unit == Unit::Seconds)
                timings.push_back({slot.path(), Timing::ofSeconds(*seconds, m_tuning.frameRate)});
        m_drawing.box({margin, m_y, m_width - 2 * margin, 1}, rule);
        m_drawing.text({margin, m_y + 24}, "TIMINGS", {.size = 13, .bold = true});
        constexpr double columnWidth = 384;
        constexpr double lineHeight = 17;
        const auto columns = std::size_t((m_width - 2 * margin) / columnWidth);
        const std::size_t lines = (timings.size() + columns - 1) / columns;
        for (std::size_t index = 0; index < timings.size(); ++index) {
            const std::size_t column = index / lines;
            const QPointF at(margin + double(column) * columnWidth,
                             m_y + 46 + double(index % lines) * lineHeight);
            if (index % lines % 2 == 0)
                m_drawing.box({at.x(), at.y() - 12, columnWidth - 16, lineHeight}, rule, 0.3);
            m_drawing.text(at + QPointF(4, 0), QString::fromStdString(timings[index].path), {.colour = muted},
                           255);
            m_drawing.text(at + QPointF(312, 0), secondsText(timings[index].timing), {.anchor = "end"});
            m_drawing.text(at + QPointF(362, 0), framesText(timings[index].timing), {.anchor = "end"});
        }
        m_y += 34 + double(lines) * lineHeight;
    }

    const Preset& m_preset;
    duel::Tuning m_tuning;
    Drawing m_drawing;
    Tick m_extent = ticksPerSecond;
    double m_width = 0;
    double m_y = 0;
};

} // namespace

std::string exportSvg(const Preset& preset) {
    return PlanSheet(preset).draw();
}

} // namespace golem
