#include "app/cli/BatchOptions.h"
#include "game/duel/formats/PlaytestJson.h"
#include "game/duel/lab/Words.h"

#include <algorithm>
#include <iostream>

namespace golem::cli {
namespace {

using namespace playtest;
using lab::counted;

Exit runCheck(const Arguments& arguments) {
    const ChosenPreset chosen = chosenDuel(arguments, "check");
    const Findings findings = check(chosen.preset, chosen.seed, chosenWork(arguments));
    const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
    if (arguments.given(jsonOption)) {
        std::cout << findingsJson(findings);
    } else {
        for (const Finding& finding : findings)
            std::cout << severityName(finding.severity) << ' ' << finding.id << " (" << finding.path
                      << ")\n  " << finding.message << (finding.fix ? "\n  Fix: " + finding.fix->label : "")
                      << "\n\n";
        std::cout << counted(errors, "error") << ", " << counted(std::ssize(findings) - errors, "warning")
                  << ". " << modelCaveat << '\n';
    }
    return errors > 0 ? Exit::FailedCheck : Exit::Success;
}

} // namespace

Command checkCommand() {
    return {"check", "List what is unfair or hard to learn in a preset; exit 1 on an error",
            presetOptionsAnd({jobsOption, jsonOption}), runCheck};
}

} // namespace golem::cli
