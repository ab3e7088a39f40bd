#include "game/duel/models/LeadIn.h"

#include "game/duel/fields/LookFields.h"
#include "game/fight/Fight.h"

namespace golem {
namespace {

constexpr Tick fastOpening = toTicks(0.9);

bool strikesAtOnce(const Preset& duel) {
    Fight fight(FightLog::of(duel));
    while (fight.position() < fastOpening && !fight.over())
        for (const Event& event : fight.play({}))
            if (event.type == EventType::Phase && event.phase == Phase::Strike)
                return true;
    return false;
}

} // namespace

double leadInFor(const Preset& duel, bool again) {
    if (duel::bodyLookIn(duel) != duel::BodyLook::Golem)
        return again ? readySeconds : wakingSeconds;
    return strikesAtOnce(duel) ? readySeconds : 0;
}

} // namespace golem
