#include "game/duel/report/Report.h"

#include "game/duel/fields/DuelFields.h"
#include "game/duel/report/Html.h"
#include "game/duel/report/Sections.h"
#include "game/preset/BadInput.h"

namespace golem {
namespace {

using namespace report;

// The policy makes a browser refuse scripts and downloads, whatever the page holds.
constexpr char page[] = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1 — Golem Breaker report</title>
<style>%2</style>
</head>
<body>
<header><div>
<p class="brand">Golem Breaker · boss report</p>
<h1>%3</h1>
%4
<nav>%5</nav>
</div></header>
<main>
%6</main>
</body>
</html>
)";

QString contents(bool compared, bool withPeople) {
    const auto link = [](const char* id, const char* title) {
        return QString("<a href=\"#%1\">%2</a>").arg(id, title);
    };
    return link("summary", "Summary") + (compared ? link("changes", "Before and after") : QString()) +
           link("findings", "Findings") + link("plan", "Plan") + link("learning", "Learnability") +
           (withPeople ? link("people", "People") : QString()) + link("fight", "A typical fight") +
           link("method", "Method");
}

} // namespace

void requireDuels(const ReportRequest& request) {
    duel::requireDuel(request.preset, "a report");
    if (request.against && !request.against->follows(duel::schema()))
        throw BadInput("a report only makes sense for a duel, and the preset to compare with is for " +
                       request.against->schema().title());
}

std::string reportHtml(const ReportRequest& request, const Work& work) {
    requireDuels(request);
    const playtest::Batch batch = batchFor(request, work);
    const double simulated = request.against ? 0.45 : 0.9;
    const Study study(request.preset, batch, work.part(0, simulated));
    std::optional<Study> other;
    if (request.against)
        other.emplace(*request.against, batch, work.part(simulated, 0.9));
    const Study* before = other ? &*other : nullptr;

    QString body = summarySection(study, before);
    if (before)
        body += comparisonSection(study, *before);
    body += findingsSection(study, before) + planSection(study, before, work.part(0.9, 1));
    body += learningSection(study, before);
    const bool withPeople = !request.results.attempts().empty();
    if (withPeople)
        body += peopleSection(study, request.results);
    body += fightSection(study, work) + methodSection(study, withPeople);
    return QString(page)
        .arg(text(study.tuning.name), styleSheet(), name(study.tuning.name), verdict(study),
             contents(before != nullptr, withPeople), body)
        .toStdString();
}

} // namespace golem
