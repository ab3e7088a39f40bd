#include "app/duel/DuelSounds.h"
#include "app/threefold/ThreefoldSounds.h"
#include "assets/sounds/Limiter.h"
#include "assets/sounds/Music.h"
#include "game/duel/DuelRuleSet.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Frames.h"
#include "tests/support/Suites.h"

#include <numbers>
#include <numeric>
#include <set>

using namespace golem;
using namespace golem::sound;

namespace {

float peakOf(std::span<const float> samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

int crossingsIn(const Stereo& samples) {
    int crossings = 0;
    for (std::size_t at = 2; at < samples.size(); at += 2)
        crossings += (samples[at] < 0) != (samples[at - 2] < 0) ? 1 : 0;
    return crossings;
}

/// The share of its energy that lies above 2 kHz, by a fourth-order Butterworth filter.
double trebleShareOf(const Stereo& samples) {
    const double omega = 2 * std::numbers::pi * 2000 / sampleRate;
    std::vector<double> left;
    for (std::size_t at = 0; at < samples.size(); at += 2)
        left.push_back(samples[at]);
    const auto energy = [&] { return std::inner_product(left.begin(), left.end(), left.begin(), 0.0); };
    const double whole = energy();
    for (const double quality : {0.5412, 1.3066}) {
        const double alpha = std::sin(omega) / (2 * quality);
        const double gain = (1 + std::cos(omega)) / 2;
        std::array<double, 2> in{};
        std::array<double, 2> out{};
        for (double& sample : left) {
            const double passed =
                (gain * (sample - 2 * in[0] + in[1]) + 2 * std::cos(omega) * out[0] - (1 - alpha) * out[1]) /
                (1 + alpha);
            in = {sample, in[0]};
            out = {passed, out[0]};
            sample = passed;
        }
    }
    return energy() / whole;
}

Stereo heldAt(Timbre timbre, float progress) {
    Stereo samples(sampleRate);
    Voice().render(samples, {timbre, progress}, 1);
    return samples;
}

} // namespace

class SoundsTest : public QObject {
    Q_OBJECT

private slots:
    void everyEffectIsAudibleAndHasNoClickAtEitherEnd() {
        for (int effect = 0; effect < effectCount; ++effect) {
            const Stereo samples = generate(Effect(effect));
            QVERIFY(std::ranges::all_of(samples, [](float sample) { return std::isfinite(sample); }));
            QVERIFY(peakOf(samples) > 0.1F && peakOf(samples) < Limiter::ceiling);
            QVERIFY(std::abs(samples.front()) < 0.01F && std::abs(samples.back()) < 0.01F);
        }
    }

    void theMusicLoopsKeepTimeAndHaveNoSeam() {
        for (int tune = 0; tune < tuneCount; ++tune) {
            const Music music = generateMusic(Tune(tune));
            for (const auto& loop : music) {
                QCOMPARE(music.back().size() % loop.size(), 0U);
                QVERIFY(std::abs(loop.front() - loop.back()) < INT16_MAX / 100);
            }
        }
    }

    void aDuelsMusicGrowsWithEachLayerAndNeverClips() {
        for (int tune = 0; tune < int(Tune::City); ++tune) {
            const Music music = generateMusic(Tune(tune));
            Stereo mix(music.back().size());
            std::vector<double> decibels;
            for (const auto& loop : music) {
                for (std::size_t at = 0; at < mix.size(); ++at)
                    mix[at] += float(loop[at % loop.size()]) / INT16_MAX;
                decibels.push_back(10 *
                                   std::log10(std::inner_product(mix.begin(), mix.end(), mix.begin(), 0.0)));
            }
            QCOMPARE_GT(decibels[2] - decibels[1], 3);
            QCOMPARE_GT(decibels[3] - decibels[2], 3);
            QCOMPARE_LT(peakOf(mix), 0.55F);
        }
    }

    void blowsCarryOnSmallSpeakers() {
        using enum Effect;
        for (const Effect blow :
             {SwordHit, Crack, Hurt, Slam, Wave, Rocks, Sweep, IronCut, IronBlow, SandstoneCut, SandstoneBlow,
              MarbleCut, MarbleBlow, MountainCut, MountainBlow}) {
            QVERIFY2(trebleShareOf(generate(blow)) > 0.1, QByteArray::number(int(blow)));
        }
    }

    void eachGuardianHasItsOwnThemeAndMaterials() {
        std::set<Tune> tunes;
        std::set<Effect> cuts;
        for (const char* name : {"colossus", "jailer", "oracle", "dancer", "titan"}) {
            const FightRunner runner(builtInPreset(name));
            tunes.insert(DuelSounds().ambience(runner).tune);
            cuts.insert(DuelSounds().cue({.type = EventType::SwordHit}, runner.fight()).value().effect);
        }
        QCOMPARE(tunes, (std::set{Tune::Arena, Tune::Furnace, Tune::Temple, Tune::Snow, Tune::Summit}));
        using enum Effect;
        QCOMPARE(cuts, (std::set{SwordHit, IronCut, SandstoneCut, MarbleCut, MountainCut}));
    }

    void everyWindupRises() {
        using enum Timbre;
        for (const Timbre timbre : {SlamWindup, WaveWindup, BeamWindup, RocksWindup}) {
            QVERIFY(crossingsIn(heldAt(timbre, 1)) > 2 * crossingsIn(heldAt(timbre, 0)));
            QVERIFY(peakOf(heldAt(timbre, 1)) > 1.5F * peakOf(heldAt(timbre, 0)));
        }
    }

    void theLimiterHoldsAnyPeakAndLeavesQuietSoundAlone() {
        Hiss hiss;
        Stereo samples(std::size_t(8) * sampleRate);
        for (std::size_t at = 0; at < samples.size(); ++at)
            samples[at] = hiss.next() * (at % 9001 == 0 ? 30.0F : at % 70000 < 5000 ? 4.0F : 0.95F);
        Limiter().process(samples, 1);
        QVERIFY(peakOf(samples) <= Limiter::ceiling * 1.001F);

        Stereo quiet(1000, 0.5F);
        Limiter().process(quiet, 1);
        QCOMPARE(quiet.back(), 0.5F);
    }

    void theRiseFitsTheWindup_data() {
        QTest::addColumn<double>("seconds");
        for (const double seconds : {0.5, 2.2, 20.0})
            QTest::addRow("%g s", seconds) << seconds;
    }

    void theRiseFitsTheWindup() {
        QFETCH(double, seconds);
        Preset preset = builtInPreset("classic");
        preset.set("attacks.slam.windup", seconds);
        FightRunner runner(preset);
        test::Frames frames(runner);
        runner.start();
        runner.setSpeed(0.5);
        frames.playTo(toTicks(seconds));
        QCOMPARE(DuelSounds().ambience(runner).warning.timbre, Timbre::SlamWindup);
        QVERIFY(DuelSounds().ambience(runner).warning.progress > 0.98F);
        frames.playTo(toTicks(seconds) + 1);
        QCOMPARE(DuelSounds().ambience(runner).warning.timbre, Timbre::Silence);
        runner.seek(toTicks(seconds / 2));
        QVERIFY(std::abs(DuelSounds().ambience(runner).warning.progress - 0.5F) < 0.02F);
    }

    void theMusicBuildsByStageOrElseByHealth() {
        const auto layers = [](const char* name, double health, const Names& settings = {}) {
            FightRunner runner(withSettings(builtInPreset(name), settings));
            runner.start(duel::startAt(health));
            return DuelSounds().ambience(runner).musicLayers;
        };
        QCOMPARE(layers("trial", 0.7), 2.0F);
        QCOMPARE(layers("trial", 0.6), 3.0F);
        QCOMPARE(layers("trial", 0.3), 4.0F);
        QCOMPARE(layers("trial", 0.8, {"rules.phases=false"}), 2.5F);
        QCOMPARE(layers("classic", 1), 2.0F);
        QCOMPARE(layers("classic", 0.6), 3.0F);
        QCOMPARE(layers("classic", 0.1), 4.0F);
    }

    void eachOfTrialsAttacksHasItsOwnSounds() {
        FightRunner runner(builtInPreset("trial"));
        std::set<Effect> effects;
        std::set<Timbre> warnings;
        connect(&runner, &FightRunner::happened, [&](const Event& event) {
            if (const auto cue = DuelSounds().cue(event, runner.fight()))
                effects.insert(cue->effect);
            warnings.insert(DuelSounds().ambience(runner).warning.timbre);
        });
        runner.start(duel::startAt(0.3));
        test::Frames(runner).playToEnd();
        using enum Effect;
        QCOMPARE(effects, (std::set{Hurt, Wave, Beam, Rocks, Reel, Stun, Roar, Opening, Lapse, Defeat}));
        QCOMPARE(warnings,
                 (std::set{Timbre::Silence, Timbre::WaveWindup, Timbre::BeamWindup, Timbre::RocksWindup}));
    }

    void aWholeGameOfThreefoldPlaysItsOwnSoundsAndNoneOfTheGolems() {
        FightRunner runner(builtInPreset("threefold"));
        std::set<Effect> effects;
        std::set<Timbre> voices;
        std::set<float> layers;
        connect(&runner, &FightRunner::happened, [&](const Event& event) {
            if (const auto cue = ThreefoldSounds().cue(event, runner.fight()))
                effects.insert(cue->effect);
            const Ambience ambience = ThreefoldSounds().ambience(runner);
            voices.insert({ambience.action.timbre, ambience.warning.timbre});
            layers.insert(ambience.musicLayers);
        });
        for (const StandInKind player : {StandInKind::Regular, StandInKind::Expert, StandInKind::Idle}) {
            runner.setStandIn(anyStandIn(player, 1));
            runner.start();
            test::Frames(runner).playToEnd();
        }
        for (int effect = int(firstOfThreefold); effect < effectCount; ++effect)
            QVERIFY2(effects.erase(Effect(effect)) == 1, qPrintable(QString::number(effect)));
        effects.erase(Effect::Refusal);
        QCOMPARE(effects, std::set{Effect::Hurt});
        QCOMPARE(voices, (std::set{Timbre::Silence, Timbre::Misting, Timbre::ExitCalling}));
        QCOMPARE(layers, (std::set<float>{0, 1.5, 2, 3, 4}));
    }

    void aRunningHeroStepsLeftThenRight() {
        Fight fight(FightLog::of(builtInPreset("classic")));
        DuelSounds sounds;
        std::vector<Effect> steps;
        while (fight.position() < 240) {
            fight.play(Input().move(1, 0));
            std::ranges::copy(sounds.contacts(fight), std::back_inserter(steps));
        }
        QVERIFY(std::erase(steps, Effect::Stomp) > 0);
        QVERIFY(steps.size() >= 5);
        QVERIFY(std::ranges::adjacent_find(steps) == steps.end());
    }
};

GOLEM_SUITE(SoundsTest)
#include "SoundsTest.moc"
