#include "app/duel/lab/Lab.h"
#include "app/common/document/Document.h"
#include "game/duel/DuelFight.h"
#include "game/duel/lab/Tricks.h"
#include "game/formats/PresetFile.h"
#include "game/formats/ReplayFile.h"
#include "game/preset/BuiltIns.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::test;

namespace {

constexpr int patience = 120'000;

/// The lab with no window, on a made-up clock.
struct Bench {
    explicit Bench(const QString& source = "classic") : document(loadPreset(source), source) {}

    void frame() { lab.advance(now += std::chrono::milliseconds(33)); }
    const Fight& left() { return lab.left()->runner().fight(); }
    const Fight& right() { return lab.right()->runner().fight(); }
    QVariant listed(const char* property) { return comparison.differences()->property(property); }

    bool reaches(Lab::Activity activity) {
        return QTest::qWaitFor([&] { return lab.activity() == activity; }, patience);
    }

    /// Does something to the comparison, and waits for its new fights.
    bool restages(const std::function<void()>& change) {
        bool staged = false;
        const QObject listener;
        QObject::connect(&comparison, &Comparison::staged, &listener, [&] { staged = true; });
        change();
        return QTest::qWaitFor([&] { return staged; }, patience);
    }

    void choose(Comparison::Choice choice, const QString& label) {
        comparison.choose(choice, int(comparison.options(choice).indexOf(label)));
    }

    Document document;
    FightRunner game{document.playable()};
    Lab lab{document, game};
    Comparison& comparison = *lab.comparison();
    Moment now;
};

QStringList marksOf(const LabSide& side) {
    QStringList marks;
    for (const QVariant& block : side.blocks())
        marks << block.toMap()["label"].toString() + ' ' + block.toMap()["mark"].toString();
    return marks;
}

Preset changed(Preset preset, const std::string& path, const Value& value) {
    preset.set(path, value);
    return preset;
}

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void theSidesRunInStepAndLoop() {
        Bench bench;
        bench.lab.open(lab::trickNamed("pattern-loop"));
        const Tick leftBegins = bench.left().position();
        const Tick rightBegins = bench.right().position();
        QCOMPARE(marksOf(*bench.lab.right()), QStringList({"rocks ", "slam ", "beam "}));
        while (bench.lab.animating()) {
            if (!bench.left().atEnd() && !bench.right().atEnd())
                QCOMPARE(bench.left().position() - leftBegins, bench.right().position() - rightBegins);
            bench.frame();
        }
        QVERIFY(bench.left().atEnd() && bench.right().atEnd());
        QCOMPARE(marksOf(*bench.lab.right()), QStringList({"rocks OK", "slam OK", "beam OK"}));
        QVERIFY(marksOf(*bench.lab.left()).first().endsWith(" X"));
        QCOMPARE(bench.lab.right()->caption(), "Beam, as in the last loop: dodged");

        QTRY_VERIFY_WITH_TIMEOUT(bench.lab.animating(), patience);
        QCOMPARE(bench.left().position(), leftBegins);
        QCOMPARE(bench.right().position(), rightBegins);
    }

    void aPersonPlaysOneSideWithDoubleDamage() {
        Bench bench;
        bench.lab.open(lab::trickNamed("escalation"));
        bench.lab.play(bench.lab.left());
        QVERIFY(bench.reaches(Lab::Playing));
        QCOMPARE(duel::tuningOf(bench.left()).hero.comboDamage, 6);
        QVERIFY(!duel::tuningOf(bench.left()).rules.escalation);
        QCOMPARE(duel::worldOf(bench.left()).boss.health, 20);

        bench.lab.interrupt();
        QVERIFY(bench.lab.activity() == Lab::Held && !bench.lab.animating());
        bench.lab.resume();
        QVERIFY(bench.reaches(Lab::Playing));
        while (bench.lab.activity() == Lab::Playing)
            bench.frame();
        QCOMPARE(bench.lab.activity(), Lab::Finished);
        GOLEM_CONTAINS(bench.lab.left()->summary(), "Defeat after ");
        QCOMPARE(bench.right().position(), 0);

        bench.lab.back();
        QCOMPARE(bench.lab.activity(), Lab::Watching);
        QCOMPARE(duel::tuningOf(bench.left()).hero.comboDamage, 3);
    }

    void differencesAreListedWithUnitsAndWholeAttacks() {
        const Preset classic = builtInPreset("classic");
        QVERIFY(lab::fieldsThatDiffer(classic, classic).empty());
        const std::vector<lab::FieldChange> expected{
            {"attacks.slam.windup", "Windup (slam)", "2.2 s", "0.35 s"}};
        QVERIFY(lab::fieldsThatDiffer(classic, changed(classic, "attacks.slam.windup", 0.35)) == expected);
        const std::vector<lab::FieldChange> toTrial = lab::fieldsThatDiffer(classic, builtInPreset("trial"));
        QCOMPARE(std::ranges::count_if(toTrial,
                                       [](const lab::FieldChange& change) {
                                           return change.path.starts_with("attacks.rocks.");
                                       }),
                 1);
    }

    void aFigureMovesOnlyBeyondChance() {
        const auto winning = [](std::int64_t wins) {
            lab::Fairness fairness;
            fairness.firstAttempts.fill({.attempts = {{.wins = {wins, 400}}}});
            return fairness;
        };
        QCOMPARE(lab::figuresMoved(winning(200), winning(212)).front().change, "within chance");
        QCOMPARE(lab::figuresMoved(winning(200), winning(100)).front().change, "−25 points");
        QCOMPARE(lab::figuresMoved(winning(200), winning(100)).front().direction, -1);
    }

    void aComparisonBeginsWhereTheFightsPart() {
        const Preset trial = builtInPreset("trial");
        const lab::StandInSetup perfect{StandInKind::Perfect};
        const lab::Pair pair = lab::sideBySide(trial, changed(trial, "attacks.rocks.windup", 1.5), perfect);
        QVERIFY(pair[0].begin > toTicks(20) && pair[0].begin == pair[1].begin);
        QCOMPARE(lab::beatsIn(pair[1]).front().name, "rocks");
        QCOMPARE(lab::sideBySide(trial, trial, perfect)[0].begin, 0);
    }

    void theComparisonFollowsEditsAndPredictsTheirEffect() {
        Bench bench;
        QVERIFY(bench.restages([&] { bench.lab.compare(); }));
        QVERIFY(bench.left().events() == bench.right().events());
        QVERIFY(bench.restages([&] { bench.document.set("hero.dodge.invulnerable", 0.0); }));
        QVERIFY(duel::tuningOf(bench.left()).hero.dodge.invulnerable > 0 &&
                duel::tuningOf(bench.right()).hero.dodge.invulnerable == 0);
        GOLEM_CONTAINS(bench.listed("fieldDigest").toString(), "0.55 s → 0 s");

        bench.comparison.differences()->predict();
        bench.comparison.differences()->cancel();
        QVERIFY(!bench.comparison.differences()->working());
        QVERIFY(bench.restages([&] { bench.document.set("attacks.slam.radius", 40.0); }));
        QTRY_VERIFY_WITH_TIMEOUT(!bench.comparison.differences()->working(), patience);
        const QVariantMap winRate = bench.listed("figures").toList().at(1).toMap();
        QCOMPARE(winRate["after"].toString(), "0%");
        QCOMPARE(winRate["direction"].toInt(), -1);
        QVERIFY(!bench.listed("findings").toList().isEmpty());

        QVERIFY(bench.restages([&] { bench.comparison.anotherSeed(); }));
        QVERIFY(bench.left().log().seed == 2 && bench.right().log().seed == 2);
        QCOMPARE(bench.comparison.chosen().last(), "regular, seed 2");
    }

    void recordedInputsPlayBothSides() {
        const Scratch folder;
        Bench bench;
        const FightLog recorded =
            lab::playedBy({StandInKind::Perfect, 7}, builtInPreset("classic"), longestFight);
        writeReplayFile(folder.filePath("won.golem-replay"), Fight(recorded));
        bench.document.set("boss.health", 1000.0);
        QVERIFY(bench.restages([&] { bench.lab.compare(); }));
        QVERIFY(bench.restages([&] { bench.comparison.useReplay(folder.filePath("won.golem-replay")); }));
        QVERIFY(bench.left().log() == recorded && bench.right().log().inputs == recorded.inputs);
        GOLEM_CONTAINS(bench.lab.left()->summary(), "Victory after ");
        GOLEM_CONTAINS(bench.lab.right()->summary(), "Inputs end at ");
        QVERIFY(!bench.comparison.seeded());

        bench.choose(Comparison::PlayedBy, "The last fight's inputs");
        QTRY_VERIFY(bench.comparison.problem().startsWith("No fight has been recorded"));
        bench.game.stepForward();
        QVERIFY(bench.restages([&] { bench.choose(Comparison::PlayedBy, "The last fight's inputs"); }));
        QCOMPARE(bench.right().length(), 1);
    }

    void whatCannotBeComparedIsRefusedAndLosesNothing() {
        const Scratch folder;
        Bench bench;
        QVERIFY(bench.restages([&] { bench.lab.compare(); }));
        const QStringList chosen = bench.comparison.chosen();
        bench.comparison.usePreset(Comparison::After, folder.write("bad.golem.json", "{\n\"name\": }"));
        GOLEM_CONTAINS(bench.comparison.problem(), "bad.golem.json: line 2");
        bench.comparison.useReplay(folder.write("bad.golem-replay", "words"));
        GOLEM_CONTAINS(bench.comparison.problem(), "bad.golem-replay");
        bench.comparison.usePreset(Comparison::Before, "threefold");
        GOLEM_CONTAINS(bench.comparison.problem(), "only makes sense for a duel");
        QCOMPARE(bench.comparison.chosen(), chosen);
        QCOMPARE(bench.lab.activity(), Lab::Watching);
    }

    void withThreefoldOpenTwoDuelsCanStillBeChosen() {
        Bench bench("threefold");
        bench.lab.compare();
        GOLEM_CONTAINS(bench.comparison.problem(), "only makes sense for a duel");
        bench.comparison.usePreset(Comparison::Before, "classic");
        QCOMPARE(bench.lab.activity(), Lab::Empty);
        bench.comparison.usePreset(Comparison::After, "warden");
        QVERIFY(bench.reaches(Lab::Watching));
        QCOMPARE(bench.comparison.problem(), "");
    }
};

} // namespace

GOLEM_SUITE(LabTest)
#include "LabTest.moc"
