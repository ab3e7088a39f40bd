#include "game/duel/report/Html.h"
#include "game/duel/report/Sections.h"

namespace golem::report {
namespace {

QString fields(const std::vector<lab::FieldChange>& changes) {
    QStringList rows;
    for (const lab::FieldChange& change : changes)
        rows << row(
            {text(change.title) + tag("code", text(change.path)), text(change.before), text(change.after)});
    const auto wrap = [](const QString& part) { return table("fields", {"Field", "Before", "After"}, part); };
    return card("What was changed", "The fields in effect that differ.",
                rows.isEmpty() ? tag("p", "Nothing.") : foldedAfter(8, rows, "field", wrap));
}

QString figures(const Study& study, const Study& before) {
    QString rows;
    for (const lab::FigureChange& figure : lab::figuresMoved(before.fairness, study.fairness))
        rows += row({text(figure.title), text(figure.before), text(figure.after),
                     tag("span", text(figure.change), figure.direction == 0 ? "still" : "moved")});
    return card("How the figures moved", "On first attempts. A change within chance may be no change at all.",
                table("figures", {"Figure", "Before", "After", "Change"}, rows));
}

} // namespace

QString comparisonSection(const Study& study, const Study& before) {
    const std::vector<lab::FieldChange> changes = lab::fieldsThatDiffer(before.preset, study.preset);
    const QString other = before.tuning.name == study.tuning.name ? "another version of " : "";
    const QString lead = "“Before” is " + other + "<b>" + name(before.tuning.name) +
                         "</b>, and “after” is the boss on this page. " +
                         (changes.empty() ? "No field differs."
                                          : "They differ in " + counted(std::ssize(changes), "field") +
                                                ", and the same stand-ins fought both.");
    return section("changes", "Before and after", lead,
                   tag("div", fields(changes) + figures(study, before), "cards"));
}

} // namespace golem::report
