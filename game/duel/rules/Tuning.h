#pragma once

#include "game/duel/rules/Attack.h"
#include "game/duel/rules/Choice.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

/// A preset compiled for the rules. The field table says what each value means.
namespace golem::duel {

constexpr int maxAttacks = 64;
constexpr int maxStages = 16;
constexpr int maxPatternLength = 64;
constexpr int maxSwings = 20;
/// The most attacks that follow-ups can join.
constexpr int longestChain = 8;

enum class CooldownFrom : std::uint8_t { End, Press };
enum class Offence : std::uint8_t { Counter, Combo };
enum class GapMove : std::uint8_t { Stand, Chase, Circle, Roam };
enum class PunishAfter : std::uint8_t { Never, Loop };

struct DodgeTuning {
    double distance = 0;
    Tick duration = 0;
    Tick startup = 0;
    Tick invulnerable = 0;
    Tick recovery = 0;
    Tick cooldown = 0;
    Tick buffer = 0;
    CooldownFrom cooldownFrom = CooldownFrom::End;
    bool enabled = true;
    double cost = 0;

    /// How long a dodge keeps the hero from doing anything else. Without a recovery it can be cut short.
    Tick commitment() const { return recovery > 0 ? duration + recovery : 0; }
    /// From one dodge to the earliest next.
    Tick period() const {
        return std::max(cooldown + (cooldownFrom == CooldownFrom::End ? startup + invulnerable : 0),
                        commitment());
    }
    bool operator==(const DodgeTuning&) const = default;
};

struct StaminaTuning {
    double max = unlimited;
    double regen = 0;
    Tick delay = 0;

    bool exists() const { return max != unlimited; }
    bool operator==(const StaminaTuning&) const = default;
};

struct GuardTuning {
    bool enabled = false;
    Tick parry = 0;
    Tick parryCooldown = 0;
    Tick breakStun = 0;
    double reduction = 0;
    double cost = 0;

    bool operator==(const GuardTuning&) const = default;
};

struct HealTuning {
    int charges = 0;
    Tick duration = 0;
    double amount = 0;

    bool operator==(const HealTuning&) const = default;
};

struct Swing {
    double damage = 0;
    Tick time = 0;

    bool operator==(const Swing&) const = default;
};

struct HeroTuning {
    double health = 0;
    double moveSpeed = 0;
    double startDistance = 0;
    double swordReach = 0;
    double jumpSpeed = 0;
    double gravity = 0;
    DodgeTuning dodge;
    Offence offence = Offence::Counter;
    double counterDamage = 0;
    double counterRange = 0; ///< Infinite when unlimited.
    int comboHits = 0;
    double comboDamage = 0; ///< With `swings`, this and the next are their means, for estimates.
    Tick comboSwing = 0;
    double comboCost = 0;
    FixedList<Swing, maxSwings> swings;
    bool jumps = true;
    Tick mercy = 0;
    StaminaTuning stamina;
    GuardTuning guard;
    HealTuning heal;

    double jumpHeight() const { return jumpSpeed * jumpSpeed / (2 * gravity); }
    Tick airTime() const { return toTicks(2 * jumpSpeed / gravity); }
    /// How far from the boss's centre it can hurt the boss.
    double strikingRange() const { return offence == Offence::Combo ? swordReach : counterRange; }
    /// By its place in the combo, from 0. It lasts one tick at least.
    Swing swingAt(int place) const {
        const Swing swing = swings.empty() ? Swing{comboDamage, comboSwing} : swings[place % swings.size()];
        return {swing.damage, std::max(swing.time, 1)};
    }

    bool operator==(const HeroTuning&) const = default;
};

struct BossTuning {
    double health = 0;
    double startHealth = 0;
    double moveSpeed = 0;
    double stopDistance = 0;
    double bodyRadius = 0;
    double chipDamage = 0;
    Tick stagger = 0;
    bool swapsAttacks = false;
    GapMove gapMove = GapMove::Stand;
    int retaliateAfter = 0;
    double turnRate = unlimited;
    double contactDamage = 0;
    double poise = unlimited;
    double poiseRecovery = 0;
    // These are scaled before they are rounded, so they stay in seconds.
    double gapSeconds = 0;
    double gapJitterSeconds = 0;
    double minWindupSeconds = 0;
    double windupSpeedupSeconds = 0;

    bool operator==(const BossTuning&) const = default;
};

struct StageTuning {
    double threshold = 1; ///< The share of the boss's health at or below which it begins.
    Tick transition = 0;
    std::string colour;
    std::vector<int> pattern; ///< Indices into Tuning::attacks.
    Order order = Order::Pattern;
    std::vector<Choice> choices;
    int opener = noAttack;
    double gapSeconds = unlimited; ///< Unlimited: the boss's own. So is the next.
    double gapJitterSeconds = unlimited;
    double speed = 1;

    bool chooses() const { return order != Order::Pattern; }
};

struct PunishTuning {
    PunishAfter after = PunishAfter::Never;
    Tick reel = 0;
    double distance = 0;
    Tick duration = 0;
    Tick durationWhenOff = 0;
};

struct EscalationTuning {
    double gapCut = 0;
    double windupCut = 0;
    double minWindupSeconds = 0;
    int finisher = noAttack;
};

/// The five switches.
struct Rules {
    bool phases = true;
    bool patternLoop = true;
    bool punishWindow = true;
    bool escalation = true;
    bool fairArena = true;
};

struct Tuning {
    std::string name;
    double frameRate = 0; ///< Of the designer's engine. The rules never read it.
    double arenaRadius = 0;
    HeroTuning hero;
    BossTuning boss;
    std::vector<std::string> attackNames;
    std::vector<AttackTuning> attacks;
    std::vector<StageTuning> stages;
    PunishTuning punish;
    EscalationTuning escalation;
    Rules rules;
};

/// The stage that a boss with this share of its health belongs in.
int stageAt(const Tuning& tuning, double healthShare);

/// The lengths in effect, after shrinking, escalation and the switches.
Tick windupTicks(const Tuning& tuning, int attack, int stage, double healthShare);
Tick gapTicks(const Tuning& tuning, int stage);
Tick stunTicks(const Tuning& tuning);

/// The most that is added to a gap.
double gapJitterSeconds(const Tuning& tuning, int stage);

/// The stage whose attacks and pace the boss uses in this one: with the phases rule off, the first.
inline const StageTuning& stagePlayed(const Tuning& tuning, int stage) {
    return tuning.stages[tuning.rules.phases ? stage : 0];
}

/// The attack at the stage's speed.
AttackTuning attackIn(const Tuning& tuning, int attack, int stage);

/// The extra attack that closes this stage's loop, or noAttack.
int finisherOf(const Tuning& tuning, int stage);

/// Whether a running loop still makes sense under `after`: the same attacks, sorts of hit and patterns.
bool sameStructure(const Tuning& before, const Tuning& after);

} // namespace golem::duel
