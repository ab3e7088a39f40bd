#pragma once

#include "game/core/Random.h"
#include "game/duel/rules/Hazard.h"
#include "game/duel/rules/Room.h"

#include <array>
#include <optional>

namespace golem::duel {

struct Hero {
    HeroTuning values; ///< As they stood when the boss's phase began.
    double health = 0;
    Vec2 position;
    double height = 0;    ///< Units above the floor.
    double riseSpeed = 0; ///< Units a second.
    bool airborne = false;
    Span roll;
    Vec2 rollStep; ///< Units a tick.
    Span invulnerable;
    Span committed;     ///< A roll and its recovery, a healing or a stun, in which nothing else can be done.
    Span dodgeCooldown; ///< From the last dodge until the next is allowed.
    Span swing;
    int swingsInCombo = 0;
    bool dodgeKept = false;
    bool swingKept = false;
    bool guardHeld = false;
    bool invincible = false; ///< A studio aid: hits are reported but cost nothing.

    double staminaSpent = 0; ///< As it stood at the last spending.
    Tick refillsFrom = 0;
    bool guardUp = false;      ///< It is held, and nothing else is being done.
    bool guardPressed = false; ///< And has not been up since.
    Tick guardRaised = longAgo;
    Span parry;
    Span healing;
    int healsUsed = 0;
    Span stunned;
    Span mercy;
    Span pushed;
    Vec2 pushStep; ///< Units a tick.

    /// Unlimited if the hero has no stamina to run out of.
    double staminaAt(Tick tick) const {
        const double refilled = values.stamina.regen * toSeconds(std::max(tick - refillsFrom, 0));
        return std::max(values.stamina.max - std::max(staminaSpent - refilled, 0.0), 0.0);
    }
    bool canPay(double cost, Tick tick) const { return cost <= 0 || staminaAt(tick) >= cost - 1e-9; }
    int healsLeft() const { return std::max(values.heal.charges - healsUsed, 0); }
    /// The place in the combo, from 0, of a swing begun on this tick.
    int nextSwing(Tick tick) const {
        const bool chained =
            swingsInCombo < values.comboHits && tick - swing.end <= values.swingAt(swingsInCombo).time;
        return chained ? swingsInCombo : 0;
    }

    bool operator==(const Hero&) const = default;
};

/// An attack that the boss has chosen, and begins once the hero is in its range.
struct Intent {
    int attack = noAttack;
    Range range;
    Tick givesUpAt = 0;
    Reason reason;

    bool operator==(const Intent&) const = default;
};

/// In a loop, an attack that is chosen when its turn comes.
constexpr std::uint8_t toBeChosen = 255;

struct Boss {
    BossTuning values; ///< As they stood when this phase began.
    double health = 0;
    Vec2 position;
    Vec2 facing{0, 1};
    Phase phase = Phase::Transition;
    Span phaseSpan{0, 0};
    Span opening; ///< The ticks on which it can be hurt.
    int hitsInOpening = 0;
    int stage = 0;
    FixedList<std::uint8_t, maxPatternLength + 1> loop; ///< This loop's attacks, in order.
    int slot = 0;                                       ///< Where in the loop it is.
    int firstSlot = 0; ///< Where the next loop begins. In a stage that chooses, 1 + its first attack.
    int attack = noAttack;
    AttackTuning attackValues;
    Reason reason;
    int chain = 0;            ///< Attacks in this run of follow-ups.
    bool connected = false;   ///< This attack has hit, or been blocked.
    Tick strikeEnd = longAgo; ///< Its opening is decided after this tick's hazards.
    int uses = 0;             ///< Attacks begun in this fight.
    std::array<int, maxAttacks> usesByAttack{};
    double reelDistance = 0;

    std::optional<Turn> fastestTurn; ///< In a tick of this phase.
    Vec2 aim{0, 1};                  ///< Of an attack that is laid out.
    Span advance;
    double advanceStep = 0; ///< Units a tick.
    Span leap;

    Tick stageBegan = 0;
    bool openerDue = true;
    bool chooses = false; ///< In this loop.
    bool waiting = false; ///< Its gap is over, but it has no attack to begin.
    Intent intent;
    Range sought;                             ///< While it waits: where it wants the hero to be.
    std::array<Tick, maxAttacks> lastBegan{}; ///< Of each attack that has been used.
    int blowsTaken = 0;                       ///< Since its last attack began.
    Vec2 whim; ///< Drawn for each gap, within the unit disc: where it roams, and which way it circles.

    double poiseLost = 0; ///< As it stood at the last blow.
    Tick lastBlow = 0;
    bool broken = false; ///< This stagger is from a parry or a broken poise.
    Span touched;        ///< Its body does not hurt again until this is over.
    int touches = 0;

    bool attacking() const { return phase == Phase::Windup || phase == Phase::Strike; }
    /// Whether a body that hurts to touch is about to advance, or advancing.
    bool rams(Tick tick) const {
        return values.contactDamage > 0 && attacking() && advanceStep != 0 && tick < advance.end;
    }
    double poiseLostAt(double tick) const {
        return std::max(poiseLost - values.poiseRecovery * toSeconds(tick - lastBlow), 0.0);
    }
    double healthShare() const { return health / values.health; }
    bool operator==(const Boss&) const = default;
};

/// Eased motion for the camera and the gaits. It lives here so that seeking restores it; no rule reads it.
struct Motion {
    Vec2 heroTrail; ///< Where the hero was a moment ago.
    Vec2 bossTrail;
    Vec2 heroVelocity;     ///< Units a second, of walking alone.
    double heroStride = 0; ///< Units walked.
    double bossSpeed = 0;
    double bossStride = 0;
    Framing framing;
    Hazards spent; ///< The latest to have ended, for what they leave behind.

    bool operator==(const Motion&) const = default;
};

/// The whole state of a duel between two ticks.
struct World {
    Tick tick = 0; ///< The next one to be stepped.
    Tick timeLimit = longestFight;
    Result result = Result::Undecided;
    double arenaRadius = 0;
    Hero hero;
    Boss boss;
    Hazards hazards;
    Motion motion;
    Random patternRandom;
    Random hazardRandom;
    Random gapRandom;

    bool over() const { return result != Result::Undecided; }

    /// The hero's forward.
    Vec2 towardBoss() const { return direction(boss.position - hero.position, -boss.facing); }
    /// One that is under way or has just been spent, or else null.
    const Hazard* hazard(int id) const {
        for (const Hazards* list : {&hazards, &motion.spent})
            if (const auto found = std::ranges::find(*list, id, &Hazard::id); found != list->end())
                return &*found;
        return nullptr;
    }
    bool operator==(const World&) const = default;
};

} // namespace golem::duel
