#pragma once

#include "game/duel/fields/LookFields.h"
#include "game/preset/Preset.h"

#include <QString>

namespace golem {

/// What a model's clip can be for, besides an attack.
enum class Role : std::uint8_t { Idle, Walk, Hurt, Stagger, Death };

// In the order of Role.
inline constexpr std::array rolePaths{"boss.clips.idle", "boss.clips.walk", "boss.clips.hurt",
                                      "boss.clips.stagger", "boss.clips.death"};
/// In an attack. Each mark ends a part of the clip: those of the windup, the strike and the recovery.
inline constexpr std::array markPaths{"clipMarks.strike", "clipMarks.recover", "clipMarks.end"};

/// A duel's look fields. What is absent is guessed.
struct Looks {
    struct Attack {
        std::string name;
        duel::Pose pose = duel::Pose::Overhead;
        std::optional<std::string> clip;
        std::array<std::optional<double>, markPaths.size()> marks;

        bool operator==(const Attack&) const = default;
    };

    /// Of a duel that has no problems.
    static Looks of(const Preset& preset);

    duel::BodyLook body = duel::BodyLook::Golem;
    std::optional<double> height;
    QString model; ///< An absolute path. If it is empty, so is all that follows.
    double facing = 0;
    Names hiddenParts;
    std::array<std::optional<std::string>, rolePaths.size()> clips;
    std::vector<Attack> attacks;

    bool operator==(const Looks&) const = default;
};

/// The path of one of an attack's fields.
inline std::string attackPath(const std::string& attack, const std::string& field) {
    return "attacks." + attack + '.' + field;
}

} // namespace golem
