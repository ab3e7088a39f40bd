#include "game/playtest/Examination.h"

#include <algorithm>

namespace golem::playtest {
namespace {

bool isError(const Finding& finding) {
    return finding.severity == Severity::Error;
}

void findErrors(Examination& exam, const Work& work) {
    checkWindups(exam);
    checkOpenings(exam);
    checkInvulnerability(exam);
    checkHitShapes(exam);
    checkPerfectPlay(exam, work);
}

} // namespace

Findings check(const Preset& preset, std::uint64_t seed, const Work& work) {
    Examination exam{preset, seed};
    findErrors(exam, work);
    checkExploits(exam, work.part(0.1, 0.3));
    checkRegularPlay(exam, work.part(0.3, 1));
    checkStructure(exam);
    std::ranges::stable_partition(exam.findings, isError);
    return exam.findings;
}

Findings errorsIn(const Preset& preset, std::uint64_t seed, const Work& work) {
    Examination exam{preset, seed};
    findErrors(exam, work);
    std::erase_if(exam.findings, std::not_fn(isError));
    return exam.findings;
}

} // namespace golem::playtest
