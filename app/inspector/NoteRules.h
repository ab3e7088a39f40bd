#pragma once

#include "app/document/Document.h"
#include "app/document/Wording.h"
#include "game/sim/threefold/Tuning.h"

#include <map>

/// What the notes under fields are worked out from.
namespace golem::notes {

struct Phrases {
    const Document& document;

    QString time(Tick ticks) const { return document.timeText(toSeconds(ticks)); }
    static QString units(double distance) { return QObject::tr("%1 units").arg(localNumber(distance, 2)); }
};

QString when(bool holds, const char* text);
/// `value` stands for the text's "%1".
QString when(bool holds, const char* text, const QString& value);
/// How many blows of `damage` use up `health`.
double blowsFor(double health, double damage);
/// That number in `many`, or else `one`; nothing if the blows do no damage.
QString blows(double health, double damage, const char* one, const char* many);

struct Subject : Phrases {
    const duel::Tuning& tuning;
    int index; ///< Of the attack or stage that the field belongs to.

    const duel::AttackTuning& attack() const { return tuning.attacks[index]; }
    double jumpHeight() const {
        return tuning.hero.jumpSpeed * tuning.hero.jumpSpeed / (2 * tuning.hero.gravity);
    }
    /// From the boss's landing until the hero has done all that an opening allows; none if it cannot get
    /// there.
    std::optional<Tick> punishTicks() const;
};

struct ThreefoldSubject : Phrases {
    const threefold::Tuning& tuning;
    int index; ///< Of the enemy, level or spawner that the field belongs to.

    const threefold::EnemyTuning& enemy() const { return tuning.enemies[index]; }
    const threefold::LevelTuning& level() const { return tuning.levels[index]; }
    const threefold::LevelTuning& spawnersLevel() const {
        return tuning.levels[index / threefold::maxSpawners];
    }
    const threefold::SpawnerTuning& spawner() const {
        return spawnersLevel().spawners[index % threefold::maxSpawners];
    }
};

/// Each gives its sentence, or nothing. They are found by the field's path, such as "attacks.*.windup".
using Rules = std::map<std::string_view, QString (*)(const Subject&)>;
using ThreefoldRules = std::map<std::string_view, QString (*)(const ThreefoldSubject&)>;

const Rules& derivedValues();
const ThreefoldRules& threefoldDerivedValues();
/// Combinations that can be played, but hardly as their author meant.
const Rules& cautions();
const ThreefoldRules& threefoldCautions();

} // namespace golem::notes
