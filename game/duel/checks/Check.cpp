#include "game/duel/checks/CheckContext.h"

#include <algorithm>

namespace golem::playtest {
namespace {

bool isError(const Finding& finding) {
    return finding.severity == Severity::Error;
}

void findErrors(CheckContext& context, const Work& work) {
    checkWindups(context);
    checkOpenings(context);
    checkInvulnerability(context);
    checkHitShapes(context);
    checkPerfectPlay(context, work);
}

} // namespace

Findings check(const Preset& preset, std::uint64_t seed, const Work& work) {
    CheckContext context{preset, seed};
    findErrors(context, work);
    checkExploits(context, work.part(0.1, 0.3));
    checkRegularPlay(context, work.part(0.3, 1));
    checkStructure(context);
    std::ranges::stable_partition(context.findings, isError);
    return context.findings;
}

Findings errorsIn(const Preset& preset, std::uint64_t seed, const Work& work) {
    CheckContext context{preset, seed};
    findErrors(context, work);
    std::erase_if(context.findings, std::not_fn(isError));
    return context.findings;
}

} // namespace golem::playtest
