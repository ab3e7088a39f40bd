#include "app/cli/BatchOptions.h"
#include "game/duel/formats/PlaytestJson.h"
#include "game/duel/lab/Words.h"
#include "game/preset/Titles.h"

#include <algorithm>
#include <iostream>

namespace golem::cli {
namespace {

using namespace playtest;
using lab::counted;

void printGroup(const Preset& preset, const Findings& group) {
    for (const Finding& finding : group) {
        const std::string kind = finding.severity == Severity::Error ? "Error" : "Warning";
        const std::string heading = finding.title() + " [" + finding.id + ']';
        if (&finding == &group.front())
            std::cout << kind << ": " << heading << '\n';
        else if (finding.id != (&finding - 1)->id || finding.severity != (&finding - 1)->severity)
            std::cout << "  With it, " << (finding.severity == Severity::Error ? "an error: " : "a warning: ")
                      << heading << '\n';
        std::cout << "    " << finding.message << '\n';
    }
    const std::vector<Fix> fixes = fixesOf(preset, group);
    for (const Fix& fix : fixes)
        std::cout << "  Fix: " << fix.label << '\n';
    if (fixes.empty() && group.front().id != "not-judged")
        std::cout << "  Look at: " << titleOf(preset, group.front().path) << '\n';
    if (std::ranges::any_of(group, [](const Finding& finding) { return finding.exploit.has_value(); }))
        std::cout << "  To see it, choose Watch It Win in the studio's Findings, or run the script that "
                     "--json gives.\n";
    std::cout << '\n';
}

Exit runCheck(const Arguments& arguments) {
    const ChosenPreset chosen = chosenDuel(arguments, "check");
    const Verdict verdict = check(chosen.preset, chosen.seed, chosenWork(arguments));
    const auto errors = std::ranges::count(verdict.findings, Severity::Error, &Finding::severity);
    if (arguments.given(jsonOption)) {
        std::cout << findingsJson(verdict);
    } else {
        for (const Findings& group : groupedByCause(verdict.findings))
            printGroup(chosen.preset, group);
        for (const std::string& note : verdict.notes)
            std::cout << "Note: " << note << "\n\n";
        std::cout << counted(errors, "error") << ", "
                  << counted(std::ssize(verdict.findings) - errors, "warning")
                  << (verdict.muted > 0 ? ", " + std::to_string(verdict.muted) + " muted" : "")
                  << (verdict.isComplete() ? ". " : ", and not all was judged. ") << modelCaveat << '\n';
    }
    return errors > 0 ? Exit::FailedCheck : Exit::Success;
}

} // namespace

Command checkCommand() {
    return {"check", "List what is unfair or hard to learn in a preset; exit 1 on an error",
            presetOptionsAnd({jobsOption, jsonOption}), runCheck};
}

} // namespace golem::cli
