#pragma once

#include "game/core/Event.h"
#include "game/core/FixedList.h"

#include <cstdint>
#include <limits>

/// An attack as data. Rules, analysis and stand-ins read a hit's properties; only drawing, sound and words
/// read its look.
namespace golem::duel {

constexpr int maxHits = 16;
constexpr int maxCopies = 16;
constexpr int maxVolleys = 6;
constexpr int maxSpots = 10;
constexpr int maxFollowUps = 8;
constexpr int maxLiveHazards = 64;

/// What a field's null compiles to.
constexpr double unlimited = std::numeric_limits<double>::infinity();
constexpr Tick unset = -1;

enum class Form : std::uint8_t {
    Arc,  ///< `arcDegrees` of a disc, round its aim.
    Disc, ///< Of `radius`.
    Box,  ///< Of `width`, along its aim: `length` long, or else across the arena, or as far as it travels.
    Ring, ///< Of `width`, and of `arcDegrees`.
};

enum class Placement : std::uint8_t {
    Boss,      ///< Tied to the boss.
    Floor,     ///< Where the boss stands as it goes live.
    Hero,      ///< Where the hero stood as its warning began.
    Scattered, ///< On marked spots round the hero, with a gap that the hero can reach.
};

enum class Travel : std::uint8_t {
    None,
    Outward,  ///< A ring grows at `speed`.
    WithBoss, ///< The boss runs along its aim at `speed`, and the hit is the front of its body.
    Ahead,    ///< A projectile flies along its aim at `speed`.
};

/// How a hit is drawn, heard and named. It is never a rule.
enum class Look : std::uint8_t {
    // These suit any shape.
    Blade,
    Stone,
    Fire,
    Frost,
    Lightning,
    Venom,
    // Each of these goes with one.
    Shockwave,
    GroundWave,
    Ray,
    FallingRocks,
    SwungArm,
    Stampede
};
/// How the boss's body performs an attack. It is never a rule.
enum class Pose : std::uint8_t {
    Overhead,
    Swing,
    Thrust,
    Stomp,
    Cast,
    Leap,
    Spin,
    Roar,
    Pound,
    Aim,
    Hurl,
    Run
};

/// One blow of an attack. The field table says what the rest of its values mean.
struct Hit {
    Tick at = 0;              ///< From the start of the strike until it sets off.
    Tick active = 1;          ///< How long it is in flight.
    bool judgedAtEnd = false; ///< It hurts once, as its flight ends. Otherwise it hurts all through it.
    Tick warning = unset;
    Tick every = unset;

    Form form = Form::Disc;
    Placement from = Placement::Boss;
    Travel travel = Travel::None;
    double radius = 0;
    double arcDegrees = 360;
    double width = 0;
    double length = 0;
    double forward = 0;
    double right = 0;
    double angleDegrees = 0;
    double unfairHitScale = 1; ///< With the fair arena rule off, it hits this much wider than it is drawn.
    double speed = 0;
    double homing = 0;
    double burst = 0;
    double spread = 0; ///< How far from the hero scattered spots may lie.
    int spots = 0;
    Tick lockOn = 0;
    bool tracks = false; ///< Its aim follows the hero until `lockOn` before it sets off.

    int copies = 1;
    Tick interval = 0;
    double spacing = 0;
    double fanDegrees = 0;

    bool rollAvoids = true;
    bool jumpAvoids = false; ///< By a hero above `height`.
    bool blockable = true;
    bool parryable = false;
    Look look = Look::Shockwave;
    Tick spreading = 0; ///< The last part of its flight, in which it is seen to spread to its rim.
    double height = 0;
    double damage = 0;
    Tick stun = 0;
    double knockback = 0;

    /// Whether it covers the floor right round the boss, out to `radius`.
    bool isMelee() const { return from == Placement::Boss && (form == Form::Disc || form == Form::Arc); }
    /// From the start of the strike until its last copy has ended, at the latest.
    Tick end() const { return at + (copies - 1) * interval + active; }
    bool operator==(const Hit&) const = default;
};

/// Carries the boss along its aim during a strike.
struct Advance {
    Tick at = 0;
    Tick duration = unset;
    double distance = 0;
    bool leaps = false;
    bool stopsOnContact = false;

    /// From the start of a strike of this length. It is squeezed into the strike.
    Span within(Tick strike) const;
    bool operator==(const Advance&) const = default;
};

struct FollowUp {
    int attack = noAttack;
    double chance = 1;
    double maxRange = unlimited;

    bool operator==(const FollowUp&) const = default;
};

struct AttackTuning {
    double windupSeconds = 0;
    Tick strike = 1;
    Tick recover = 0;
    Tick opening = 0; ///< 0 if it leaves none.
    Tick lockOn = 0;
    bool opens = false; ///< Whether missing earns an opening, even one of no length.
    /// The boss closes in on the hero through its windup, until `lockOn` before the strike.
    bool walks = false;
    bool turnsToAim = true; ///< Once it stands still, the boss turns to where its hit is aimed.
    /// Its hits are laid out together as the windup begins, round one aim. Otherwise they are volleys, in the
    /// order in which they set off, and each is aimed as the one before does.
    bool laidOut = false;
    Pose pose = Pose::Overhead;
    double moveSpeed = unlimited; ///< Unlimited: the boss's own. So is the next.
    double turnRate = unlimited;
    double strikeTurnRate = 0;
    Advance advance;
    FixedList<Hit, maxHits> hits;
    FixedList<FollowUp, maxFollowUps> followUps;

    /// One that hurts nothing, if it has none.
    const Hit& firstHit() const { return hits[0]; }
    /// From the first hit to the second, or 0.
    Tick interval() const { return hits.size() > 1 ? hits[1].at - hits[0].at : 0; }
    bool rollAvoids() const { return std::ranges::all_of(hits, &Hit::rollAvoids); }
    bool jumpable() const { return std::ranges::any_of(hits, &Hit::jumpAvoids); }
    /// Of its hardest hit.
    double damage() const { return hits.empty() ? 0 : std::ranges::max(hits, {}, &Hit::damage).damage; }
    /// From the start of the strike until that and every hit are over.
    Tick end() const;
    int mostLiveAtOnce() const;
    bool operator==(const AttackTuning&) const = default;
};

/// A time of the boss's body, played `speed` times as fast.
inline Tick hastened(Tick ticks, double speed) {
    return speed == 1 || ticks == unset ? ticks : toTicks(toSeconds(ticks) / speed);
}

/// Plays all but its windup `speed` times as fast. A hazard that has left the boss keeps its own pace.
void hasten(AttackTuning& attack, double speed);

} // namespace golem::duel
