#pragma once

#include "game/duel/rules/Tuning.h"
#include "game/preset/Value.h"

/// The kinds of attack that a preset can name. Each is a template for hits, and past this nothing asks for
/// one.
namespace golem::duel {

enum class AttackKind : std::uint8_t { Slam, Wave, Beam, Rocks, Sweep, Charge, Custom };

/// As a preset spells them, in the order of AttackKind.
const Names& attackKinds();

/// An attack's fields. The field table says what each means; a dormant one keeps the value given here.
struct AttackFields {
    AttackKind kind = AttackKind::Slam;
    double windupSeconds = 0;
    Tick strike = 0;
    Tick recover = 0;
    bool opens = false;
    Tick opening = 0;
    Tick shockwave = 0;
    double damage = 0;
    double radius = 0;
    double arcDegrees = 0;
    double speed = 0;
    double width = 0;
    double height = 0;
    double unfairHitScale = 1;
    int rocks = 0;
    double spread = 0;
    int repeats = 1;
    Tick repeatInterval = 0;
    bool tracks = false;
    Tick lockOn = 0;
    bool rollAvoids = true;
    bool jumpAvoids = false;
    AttackTuning given; ///< What needs no template: follow-ups, and a custom attack's hits and movement.
};

AttackTuning attackFrom(const AttackFields& fields);

} // namespace golem::duel
