#include "app/duel/looks/ClipPlan.h"

#include "app/duel/looks/Guesses.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace golem {

AttackClip AttackClip::guessed(const art::Skeleton& skeleton, int clip, duel::Pose pose) {
    if (clip < 0)
        return {};
    constexpr double leadIn = 0.4; // Seconds.
    const double end = skeleton.character().clips[clip].seconds;
    auto [from, to] = skeleton.fastestPart(clip);
    if (pose == duel::Pose::Overhead) // It lands as the strike ends.
        from = std::clamp(to - leadIn, 0.75 * from, from);
    else if (pose == duel::Pose::Pound ||
             pose == duel::Pose::Hurl) // It sends something off as the strike begins.
        from = std::exchange(to, std::midpoint(to, end));
    const auto hundredths = [](double seconds) { return std::floor(seconds * 100 + 1e-3) / 100; };
    return {clip, {hundredths(from), hundredths(to), hundredths(end)}};
}

ClipPlan::ClipPlan(const Looks& looks, const art::Skeleton& skeleton) {
    const Character& character = skeleton.character();
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const std::optional<std::string>& named = looks.clips[role];
        roles[role] = named ? character.clipNamed(*named) : guessClip(character, Role(role));
    }
    std::vector<int> taken;
    for (const Looks::Attack& attack : looks.attacks) {
        const int clip =
            attack.clip ? character.clipNamed(*attack.clip) : guessClip(character, attack, taken);
        taken.push_back(clip);
        if (clip < 0)
            continue;
        const bool allGiven = std::ranges::count(attack.marks, std::optional<double>()) == 0;
        AttackClip& played = attacks[attack.name] =
            allGiven ? AttackClip{clip} : AttackClip::guessed(skeleton, clip, attack.pose);
        // A look never stops a fight, so marks that are out of order or past the end are brought in.
        for (std::size_t mark = 0; mark < markPaths.size(); ++mark)
            played.marks[mark] = std::clamp(attack.marks[mark].value_or(played.marks[mark]),
                                            played.beginOf(mark), character.clips[clip].seconds);
    }
}

AttackClip ClipPlan::of(const std::string& attack) const {
    const auto found = attacks.find(attack);
    return found == attacks.end() ? AttackClip() : found->second;
}

int ClipPlan::clipFor(const Slot& slot) const {
    const auto* role = std::ranges::find(rolePaths, slot.field->path);
    return role == rolePaths.end() ? of(slot.entry.key).clip : of(Role(role - rolePaths.begin()));
}

} // namespace golem
