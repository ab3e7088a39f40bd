#pragma once

#include "game/core/Event.h"
#include "game/duel/rules/Attack.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

/// A preset compiled for the rules. The field table says what each value means.
namespace golem::duel {

constexpr int maxAttacks = 64;
constexpr int maxStages = 16;
constexpr int maxPatternLength = 64;

enum class CooldownFrom : std::uint8_t { End, Press };
enum class Offence : std::uint8_t { Counter, Combo };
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

    /// How long a dodge keeps the hero from doing anything else. Without a recovery it can be cut short.
    Tick commitment() const { return recovery > 0 ? duration + recovery : 0; }
    /// From one dodge to the earliest next.
    Tick period() const {
        return std::max(cooldown + (cooldownFrom == CooldownFrom::End ? startup + invulnerable : 0),
                        commitment());
    }
    bool operator==(const DodgeTuning&) const = default;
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
    double comboDamage = 0;
    Tick comboSwing = 0;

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
    // These are scaled before they are rounded, so they stay in seconds.
    double gapSeconds = 0;
    double minWindupSeconds = 0;
    double windupSpeedupSeconds = 0;

    bool operator==(const BossTuning&) const = default;
};

struct StageTuning {
    double threshold = 1; ///< The share of the boss's health at or below which it begins.
    Tick transition = 0;
    std::string colour;
    std::vector<int> pattern; ///< Indices into Tuning::attacks.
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

const std::vector<int>& patternOf(const Tuning& tuning, int stage);

/// The extra attack that closes this stage's loop, or noAttack.
int finisherOf(const Tuning& tuning, int stage);

/// Whether a running loop still makes sense under `after`: the same attacks, sorts of hit and patterns.
bool sameStructure(const Tuning& before, const Tuning& after);

} // namespace golem::duel
