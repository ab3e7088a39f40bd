#pragma once

#include "game/core/FixedList.h"
#include "game/core/Ticks.h"

#include <cstdint>

/// An attack as data. Rules, analysis and stand-ins read a hit's properties; only drawing, sound and words
/// read its look.
namespace golem::duel {

constexpr int maxHits = 6;
constexpr int maxSpots = 10;

enum class Form : std::uint8_t {
    Disc, ///< Of `radius`.
    Arc,  ///< `arcDegrees` of that disc, round its aim.
    Box,  ///< Of `width`, along its aim: across the arena, or as far as it travels.
    Ring, ///< Of `width`.
};

enum class Placement : std::uint8_t {
    Boss,      ///< Where the boss stands, aimed at the hero.
    Scattered, ///< On marked spots round the hero, with a gap that the hero can reach.
};

enum class Travel : std::uint8_t {
    None,
    Outward,  ///< A ring grows at `speed`.
    WithBoss, ///< The boss runs along its aim at `speed`, and the hit is the front of its body.
};

/// How a hit is drawn, heard and named. It is never a rule.
enum class Look : std::uint8_t { Shockwave, GroundWave, Ray, FallingRocks, SwungArm, Stampede };
/// How the boss's body performs an attack. It is never a rule.
enum class Pose : std::uint8_t { Overhead, Pound, Aim, Hurl, Swing, Run };

/// One blow of an attack.
struct Hit {
    Tick at = 0;              ///< From the start of the strike until it sets off.
    Tick active = 1;          ///< How long it is in flight.
    bool judgedAtEnd = false; ///< It hurts once, as its flight ends. Otherwise it hurts all through it.

    Form form = Form::Disc;
    Placement from = Placement::Boss;
    Travel travel = Travel::None;
    double radius = 0;
    double arcDegrees = 0;
    double width = 0;
    double unfairHitScale = 1; ///< With the fair arena rule off, it hits this much wider than it is drawn.
    double speed = 0;
    double spread = 0; ///< How far from the hero scattered spots may lie.
    int spots = 0;
    Tick lockOn = 0;
    bool tracks = false; ///< Its aim follows the hero until `lockOn` before it sets off.

    bool rollAvoids = true;
    bool jumpAvoids = false; ///< By a hero above `height`.
    Look look = Look::Shockwave;
    Tick burst = 0; ///< The last part of its flight, in which it is seen to spread to its rim.
    double height = 0;
    double damage = 0;

    /// Whether it covers the floor right round the boss, out to `radius`.
    bool isMelee() const { return from == Placement::Boss && (form == Form::Disc || form == Form::Arc); }
    bool operator==(const Hit&) const = default;
};

struct AttackTuning {
    double windupSeconds = 0;
    Tick strike = 1; ///< Until its last hit has ended.
    Tick recover = 0;
    Tick opening = 0; ///< 0 if it leaves none.
    Tick lockOn = 0;
    bool opens = false; ///< Whether missing earns an opening, even one of no length.
    bool walks =
        false; ///< The boss closes in on the hero through its windup, until `lockOn` before the strike.
    bool turnsToAim = true; ///< Once it stands still, the boss turns to where its hit is aimed.
    Pose pose = Pose::Overhead;
    FixedList<Hit, maxHits>
        hits; ///< In the order in which they set off. Each is aimed as the one before does.

    const Hit& firstHit() const { return hits[0]; }
    /// From the first hit to the second, or 0.
    Tick interval() const { return hits.size() > 1 ? hits[1].at - hits[0].at : 0; }
    bool rollAvoids() const { return std::ranges::all_of(hits, &Hit::rollAvoids); }
    bool jumpable() const { return std::ranges::any_of(hits, &Hit::jumpAvoids); }
    /// Of its hardest hit.
    double damage() const { return hits.empty() ? 0 : std::ranges::max(hits, {}, &Hit::damage).damage; }
    bool operator==(const AttackTuning&) const = default;
};

} // namespace golem::duel
