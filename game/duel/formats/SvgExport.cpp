#include "game/duel/analysis/HitLog.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/formats/DuelExports.h"
#include "game/duel/formats/PlanDrawing.h"
#include "game/preset/Problems.h"

namespace golem {
namespace {

using namespace paper;

// In pixels.
constexpr double margin = 24;
constexpr double usualWidth = 1200;
constexpr double leastPerSecond = 80;

class PlanSheet {
public:
    explicit PlanSheet(const Preset& preset) : m_preset(preset), m_tuning(duel::compile(preset)) {}

    std::string draw() {
        const std::vector<PlanRow> rows = planRows(m_tuning);
        const PlanScale scale = planScale(rows, margin, usualWidth, leastPerSecond);
        m_width = scale.width;
        const QString name = QString::fromStdString(m_tuning.name);
        m_drawing.text({margin, 38}, name, {.size = 22, .bold = true}, m_width - 2 * margin);
        m_drawing.text(
            {margin, 58},
            QString("One loop against a hero who avoids every attack. Times in seconds (s) and in frames "
                    "(f) at %1 fps. Each lane shows when to begin that answer.")
                .arg(rounded(m_tuning.frameRate)),
            {.size = 12, .colour = muted});
        m_y = 76;
        PlanPainter painter(m_preset, m_tuning, scale);
        for (const PlanRow& row : rows) {
            m_drawing.box({margin, m_y, m_width - 2 * margin, 1}, rule);
            m_y = painter.draw(m_drawing, row, m_y) + 14;
        }
        drawTable();
        return m_drawing.svg({m_width, m_y + margin}, name);
    }

private:
    /// Every timing field, since narrow bars have no room for their numbers and the hero's have no bar.
    void drawTable() {
        std::vector<NamedTiming> timings;
        for (const Slot& slot : m_preset.activeSlots())
            if (const auto* seconds = std::get_if<double>(m_preset.find(slot.path()));
                seconds && slot.field->unit == Unit::Seconds)
                timings.push_back({slot.path(), Timing::ofSeconds(*seconds, m_tuning.frameRate)});
        m_drawing.box({margin, m_y, m_width - 2 * margin, 1}, rule);
        m_drawing.text({margin, m_y + 24}, "TIMINGS", {.size = 13, .bold = true});
        m_drawing.text({m_width - margin, m_y + 24},
                       QString::fromStdString("presetHash " + presetHash(m_preset)),
                       {.colour = muted, .anchor = "end"});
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
    double m_width = 0;
    double m_y = 0;
};

} // namespace

std::string DuelExports::svg(const Preset& preset) const {
    return PlanSheet(preset).draw();
}

} // namespace golem
