#include "game/duel/formats/PlaytestJson.h"
#include "game/duel/report/Html.h"
#include "game/duel/report/Sections.h"

namespace golem::report {
namespace {

using playtest::Finding;
using playtest::Findings;

QString item(const Finding& finding, bool isNew) {
    const QString severity = severityName(finding.severity);
    const QString heading = tag("span", severity, "badge") +
                            (isNew ? tag("span", "new", "badge new") : QString()) +
                            tag("code", text(finding.id)) + tag("code", text(finding.path), "path");
    const QString fix =
        finding.fix ? tag("p", "<b>Suggested fix:</b> " + text(finding.fix->label), "fix") : QString();
    return tag("li", tag("div", heading) + tag("p", text(finding.message)) + fix, severity);
}

QString list(const Findings& findings, const Findings& newOnes) {
    QStringList items;
    for (const Finding& finding : findings)
        items << item(finding, std::ranges::count(newOnes, finding) > 0);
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
                          : list(findings, lab::findingsOnlyIn(findings, earlier));
    if (Findings gone = lab::findingsOnlyIn(earlier, findings); !gone.empty()) {
        for (Finding& finding : gone)
            finding.fix.reset();
        content += tag("div", tag("h3", "Found before, but no longer") + list(gone, {}), "gone");
    }
    return section("findings", "Findings",
                   "An error makes the fight unfair. A warning makes it dull, exploitable or hard to learn.",
                   content);
}

} // namespace golem::report
