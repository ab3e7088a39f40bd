#include "game/duel/checks/CheckContext.h"
#include "game/duel/fields/FindingKinds.h"

#include <algorithm>

namespace golem::playtest {
namespace {

bool isError(const Finding& finding) {
    return finding.severity == Severity::Error;
}

auto kindOf(const Finding& finding) {
    return std::ranges::find(duel::findingKinds(), finding.id, &duel::FindingKind::id);
}

void reportUnjudged(CheckContext& context) {
    constexpr std::size_t mostNamed = 6;
    const Names& left = context.unjudged;
    if (left.empty())
        return;
    std::string list;
    for (const std::string& what : std::span(left).first(std::min(left.size(), mostNamed)))
        list += (list.empty() ? "" : "; ") + what;
    if (left.size() > mostNamed)
        list += "; and " + std::to_string(left.size() - mostNamed) + " more";
    context.warn("not-judged", "attacks",
                 "The check ran out of simulated time, and did not judge " + list +
                     ". Very long attacks, many hazards at once and fights that never end use it up.");
}

} // namespace

std::string Finding::title() const {
    return std::string(kindOf(*this)->title);
}

bool Verdict::isComplete() const {
    return std::ranges::count(findings, "not-judged", &Finding::id) == 0;
}

void findErrors(CheckContext& context) {
    checkWindups(context);
    checkOpenings(context);
    checkInvulnerability(context);
    checkHitShapes(context);
    checkAnswerWindows(context);
    context.progress(0.1);
    checkPerfectPlay(context);
}

Verdict check(const Preset& preset, std::uint64_t seed, const Work& work) {
    CheckContext context{preset, seed, work};
    findErrors(context);
    context.progress(0.2);
    checkExploits(context);
    context.progress(0.3);
    checkRegularPlay(context, work.part(0.3, 0.95));
    checkStructure(context);
    reportUnjudged(context);
    context.progress(1);

    Verdict verdict{.findings = std::move(context.findings), .notes = std::move(context.notes)};
    verdict.muted = int(std::erase_if(verdict.findings, [&](const Finding& finding) {
        return finding.canBeMuted() && context.isMuted(finding.id);
    }));
    for (const Finding& finding : verdict.findings)
        if (const std::string note = inQuotes(finding.id) +
                                     " is among the muted warnings, but cannot be muted" +
                                     (isError(finding) ? " as an error." : ".");
            context.isMuted(finding.id) && std::ranges::count(verdict.notes, note) == 0)
            verdict.notes.push_back(note);
    std::ranges::stable_partition(verdict.findings, isError);
    return verdict;
}

Findings errorsIn(const Preset& preset, std::uint64_t seed, const Work& work) {
    CheckContext context{.preset = preset, .seed = seed, .work = work.quiet(), .fixBudget = TickBudget(0)};
    findErrors(context);
    std::erase_if(context.findings, std::not_fn(isError));
    return context.findings;
}

std::vector<Findings> groupedByCause(Findings findings) {
    const auto badness = [](const Finding& finding) { return std::pair(finding.severity, kindOf(finding)); };
    std::ranges::stable_sort(findings, {}, badness);
    std::vector<Findings> groups;
    while (!findings.empty()) {
        Findings& group = groups.emplace_back(1, findings.front());
        findings.erase(findings.begin());
        for (std::size_t member = 0; member < group.size(); ++member) {
            const auto others =
                std::ranges::stable_partition(findings, [one = group[member]](const Finding& other) {
                    return other.path != one.path && (one.subject.empty() || other.subject != one.subject);
                });
            group.insert(group.end(), others.begin(), others.end());
            findings.erase(others.begin(), others.end());
        }
        std::ranges::stable_sort(group, {}, badness);
    }
    return groups;
}

std::vector<Fix> fixesOf(const Preset& preset, const Findings& group) {
    const auto distanceOf = [&](const Change& change) {
        const auto* from = std::get_if<double>(preset.find(change.path));
        const auto* to = std::get_if<double>(&change.value);
        return from && to ? std::abs(*to - *from) : 0;
    };
    std::vector<Fix> fixes;
    for (const Finding& finding : group) {
        if (!finding.fix)
            continue;
        const Change& change = finding.fix->changes.front();
        const auto rival =
            std::ranges::find(fixes, change.path, [](const Fix& fix) { return fix.changes.front().path; });
        if (rival == fixes.end())
            fixes.push_back(*finding.fix);
        else if (distanceOf(rival->changes.front()) < distanceOf(change))
            *rival = *finding.fix;
    }
    return fixes;
}

} // namespace golem::playtest
