#include "game/duel/report/Html.h"
#include "game/duel/report/Sections.h"

#include <set>

namespace golem::report {
namespace {

// In pixels.
constexpr double margin = 12;
constexpr double columnWidth = 1040;
constexpr double leastPerSecond = 50;
constexpr double leastScale = 0.85; ///< Below this its words cannot be read, so it scrolls.

QString pictures(const Study& study, const std::vector<PlanRow>& rows, const paper::PlanScale& scale,
                 const Work& work) {
    paper::PlanPainter painter(study.preset, study.tuning, scale);
    QStringList drawn;
    for (const PlanRow& row : rows) {
        work.throwIfStopped();
        Drawing drawing;
        const double height = painter.draw(drawing, row, 0) + 8;
        drawn << drawing.element({scale.width, height}, QString("The plan of phase %1").arg(row.stage + 1));
        if (work.progress)
            work.progress(double(drawn.size()) / double(rows.size()));
    }
    return foldedAfter(4, drawn, "row", [&](const QString& part) {
        return QString(R"(<div class="plan" tabindex="0"><div style="min-width:%1px">%2</div></div>)")
            .arg(QString::number(int(scale.width * leastScale)), part);
    });
}

QString legend(const std::vector<PlanRow>& rows) {
    std::set<Phase> phases;
    for (const PlanRow& row : rows)
        for (const PlanBar& bar : row.bars)
            if (bar.span.length() > 0)
                phases.insert(bar.phase);
    QString keys;
    for (const Phase phase : phases)
        keys += key(paper::lookOf(phase).colour, QString(paper::lookOf(phase).name).toLower());
    return tag("p", keys, "legend");
}

} // namespace

QString planSection(const Study& study, const Study* before, const Work& work) {
    const std::vector<PlanRow> rows = planRows(study.tuning);
    const std::vector<PlanRow> earlier = before ? planRows(before->tuning) : std::vector<PlanRow>();
    std::vector<PlanRow> both = rows;
    both.insert(both.end(), earlier.begin(), earlier.end());
    const paper::PlanScale scale = paper::planScale(both, margin, columnWidth, leastPerSecond);

    const double part = before ? 0.5 : 1;
    const QString plan = pictures(study, rows, scale, work.part(0, part));
    const QString planBefore = before ? pictures(*before, earlier, scale, work.part(part, 1)) : plan;
    const QString scrolls =
        tag("span", " Scroll sideways for the rest.", scale.width * leastScale > columnWidth ? "" : "narrow");
    return section(
        "plan", "Plan",
        "What the boss does in one loop, against a hero who avoids every attack. The lanes under its bars "
        "show when each answer works: the wider the window, the more forgiving the attack.",
        card("The loop",
             QString("In seconds (s), and in frames (f) at %1 fps.")
                     .arg(paper::rounded(study.tuning.frameRate)) +
                 scrolls,
             plan +
                 (planBefore == plan ? QString() : folded("The plan before, on the same scale", planBefore)) +
                 legend(both)));
}

} // namespace golem::report
