#include "game/core/Random.h"
#include "game/duel/fields/Templates.h"
#include "game/duel/players/Change.h"
#include "tests/game/duel/players/Variant.h"
#include "tests/support/Suites.h"

#include <cmath>

using namespace golem;
using namespace golem::playtest;
using namespace golem::test;

namespace {

constexpr int players = 100;

/// Two attacks from the templates, against a hero with a random kit.
Preset randomBoss(std::uint64_t seed) {
    Random random(seed, Random::Stream::Pattern);
    const auto oneOf = [&](std::initializer_list<double> values) {
        return values.begin()[random.below(int(values.size()))];
    };
    Preset preset = variant("blank");
    for (int added = 0; added < 2; ++added)
        preset = duel::withAttackAdded(
            preset, duel::attackTemplates()[random.below(int(duel::attackTemplates().size()))]);
    const Names pattern(preset.keys("attacks").begin() + 1, preset.keys("attacks").end());
    for (const std::string& attack : pattern) {
        preset.set("attacks." + attack + ".windup", oneOf({0.5, 0.7, 1}));
        preset.set("attacks." + attack + ".opens", true);
        preset.set("attacks." + attack + ".opening", 2.0);
    }
    return withChanges(preset, {{"stages.0.pattern", pattern},
                                {"boss.moveSpeed", oneOf({0, 2, 5})},
                                {"boss.chipDamage", oneOf({0, 0, 0.1, 0.5})},
                                {"hero.health", oneOf({45, 60})},
                                {"hero.moveSpeed", oneOf({5, 6, 9})},
                                {"hero.dodge.invulnerable", oneOf({0.15, 0.3})},
                                {"hero.guard.enabled", oneOf({0, 0, 1}) > 0},
                                {"hero.heal.charges", oneOf({0, 0, 2})}});
}

Changes adding(const Preset& preset, const std::string& path, double amount) {
    return {{path, preset.number(path) + amount}};
}

double winRate(const Preset& preset) {
    return runBatch(preset, {.fights = players, .timeLimit = toTicks(600)}, {.jobs = 2}).wins().share();
}

} // namespace

class MoreHelpTest : public QObject {
    Q_OBJECT

private slots:
    void neverLowersTheWinRateBeyondNoise_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 16; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void neverLowersTheWinRateBeyondNoise() {
        QFETCH(const int, seed);
        const Preset preset = randomBoss(seed);
        std::map<QString, Changes> helps{{"health", adding(preset, "hero.health", 20)},
                                         {"damage", adding(preset, "hero.combo.damage", 2)},
                                         {"chip damage", adding(preset, "boss.chipDamage", 0.4)},
                                         // The cooldown runs from its end, so it would delay the next dodge.
                                         {"invulnerability",
                                          {adding(preset, "hero.dodge.invulnerable", 0.1).front(),
                                           adding(preset, "hero.dodge.cooldown", -0.1).front()}}};
        // A boss that walks in its windup uses a longer one to come closer.
        if (preset.number("boss.moveSpeed") == 0)
            for (const std::string& attack : preset.keys("attacks"))
                helps["warning"].push_back(adding(preset, "attacks." + attack + ".windup", 0.3).front());

        const double before = winRate(preset);
        for (const auto& [help, changes] : helps) {
            const double after = winRate(withChanges(preset, changes));
            const double mean = (before + after) / 2;
            QVERIFY2(before - after <= 3 * std::sqrt(2 * mean * (1 - mean) / players),
                     qPrintable(QString("more %1: %2, then %3").arg(help).arg(before).arg(after)));
        }
    }
};

GOLEM_SUITE(MoreHelpTest)
#include "MoreHelpTest.moc"
