#include "game/duel/formats/PlaytestJson.h"
#include "game/duel/report/Html.h"
#include "game/duel/report/Sections.h"
#include "game/preset/Titles.h"

namespace golem::report {
namespace {

using playtest::Finding;
using playtest::Findings;

QString heading(const Preset& preset, const Finding& finding, bool isNew) {
    return tag("div", tag("span", severityName(finding.severity), "badge") +
                          (isNew ? tag("span", "new", "badge new") : QString()) +
                          tag("b", text(finding.title())) + tag("code", text(finding.id)) +
                          tag("span", text(titleOf(preset, finding.path)), "path small"));
}

QString item(const Preset& preset, const Findings& group, const Findings& newOnes) {
    QString content;
    QString lastHeading;
    for (const Finding& finding : group) {
        if (const QString own = heading(preset, finding, std::ranges::count(newOnes, finding) > 0);
            std::exchange(lastHeading, own) != own)
            content += own;
        content += tag("p", text(finding.message));
    }
    for (const playtest::Fix& fix : fixesOf(preset, group))
        content += tag("p", "<b>Suggested fix:</b> " + text(fix.label), "fix");
    return tag("li", content, severityName(group.front().severity));
}

QString list(const Preset& preset, const Findings& findings, const Findings& newOnes) {
    QStringList items;
    for (const Findings& group : groupedByCause(findings))
        items << item(preset, group, newOnes);
    return foldedAfter(8, items, "finding", [](const QString& part) { return tag("ul", part, "findings"); });
}

} // namespace

QString findingsSection(const Study& study, const Study* before) {
    const Findings& findings = study.fairness.findings;
    const Findings& earlier = before ? before->fairness.findings : findings;
    QString content = findings.empty()
                          ? tag("p",
                                "<b>Nothing was found.</b> Every attack has a safe answer and can be seen "
                                "coming, and every opening is long enough to use.",
                                "clean")
                          : list(study.preset, findings, lab::findingsOnlyIn(findings, earlier));
    if (study.fairness.muted > 0)
        content =
            (findings.empty() ? QString() : content) +
            tag("p",
                "Not listed: " + counted(study.fairness.muted, "warning") + " that the preset has muted.",
                "small");
    for (const std::string& note : study.fairness.notes)
        content += tag("p", text(note), "caveat");
    if (Findings gone = lab::findingsOnlyIn(earlier, findings); before && !gone.empty()) {
        for (Finding& finding : gone)
            finding.fix.reset();
        content +=
            tag("div", tag("h3", "Found before, but no longer") + list(before->preset, gone, {}), "gone");
    }
    return section("findings", "Findings",
                   "An error makes the fight unfair. A warning makes it dull, exploitable or hard to learn.",
                   content);
}

} // namespace golem::report
