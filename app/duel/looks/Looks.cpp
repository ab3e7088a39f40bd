#include "app/duel/looks/Looks.h"

#include "game/duel/fields/Compile.h"
#include "game/duel/fields/LookFields.h"
#include "game/formats/LinkedFiles.h"

namespace golem {
namespace {

template <typename Held>
std::optional<Held> given(const Preset& preset, const std::string& path) {
    const auto* held = std::get_if<Held>(preset.find(path));
    return held ? std::optional(*held) : std::nullopt;
}

} // namespace

Looks Looks::of(const Preset& preset) {
    Looks looks{.body = duel::bodyLookIn(preset),
                .height = given<double>(preset, "boss.height"),
                .model = linkedFile(preset, "boss.model")};
    if (looks.model.isEmpty())
        return looks;
    looks.facing = preset.number("boss.facing");
    looks.hiddenParts = std::get<Names>(preset.at("boss.hiddenParts"));
    for (std::size_t role = 0; role < rolePaths.size(); ++role)
        looks.clips[role] = given<std::string>(preset, rolePaths[role]);
    const duel::Tuning tuning = duel::compile(preset);
    for (const std::string& name : tuning.attackNames) {
        Attack attack{name, poseIn(preset, name, tuning.attacks[looks.attacks.size()].pose),
                      given<std::string>(preset, attackPath(name, "clip"))};
        for (std::size_t mark = 0; mark < markPaths.size(); ++mark)
            attack.marks[mark] = given<double>(preset, attackPath(name, markPaths[mark]));
        looks.attacks.push_back(attack);
    }
    return looks;
}

} // namespace golem
