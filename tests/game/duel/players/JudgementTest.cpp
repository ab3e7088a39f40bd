#include "game/duel/DuelFight.h"
#include "game/duel/checks/Check.h"
#include "game/duel/players/ModelLimits.h"
#include "game/fight/Fight.h"
#include "tests/game/duel/players/Variant.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::playtest;
using namespace golem::test;

namespace {

/// A boss that stands still with one custom attack, `swipe`.
QString swiping(const char* attack) {
    return "blank boss.moveSpeed=0 attacks.swipe=" + QString(attack).remove(' ').remove('\n') + ' ';
}

double hitShare(const AttackResult& attack, std::size_t fromSight, std::size_t sights) {
    return pooled(std::span(attack.hitsBySeen).subspan(fromSight, sights)).share();
}

/// In the first fights of ten regular players.
qsizetype countOf(EventType type, const QString& preset) {
    qsizetype count = 0;
    for (int player = 0; player < 10; ++player)
        count += std::ranges::count(
            Fight(logOf(variant(preset), {.timeLimit = toTicks(120)}, {player, 0})).events(), type,
            &Event::type);
    return count;
}

/// Too quick to leave or roll, within 5.5 units.
QString jab() {
    return swiping(
        R"({"kind": "custom", "windup": 0.1, "strike": 0.2, "recover": 3, "opens": true, "opening": 2.5,
                       "hits": [{"shape": "disc", "radius": 5.5, "rollAvoids": false, "damage": 5}]})");
}

} // namespace

class JudgementTest : public QObject {
    Q_OBJECT

private slots:
    void withTenSecondsOfWarningNobodyIsHit_data() {
        QTest::addColumn<QString>("preset");
        const QString slow = "boss.moveSpeed=0 hero.dodge.invulnerable=0.1 ";
        QTest::newRow("slam") << "warden attacks.slam.windup=10 " + slow;
        QTest::newRow("while chipping")
            << "blank attacks.swipe.windup=10 attacks.swipe.lockOn=5 boss.chipDamage=1 boss.health=600 " +
                   slow;
        QTest::newRow("clear only behind it")
            << "blank attacks.swipe.hits.0.radius=30 attacks.swipe.hits.0.arc=270 "
               "attacks.swipe.hits.0.rollAvoids=false attacks.swipe.windup=10 attacks.swipe.lockOn=9 " +
                   slow;
        QTest::newRow("beam") << "trial attacks.beam.windup=10 stages=[{\"pattern\":[\"beam\"]}] " + slow;
    }

    void withTenSecondsOfWarningNobodyIsHit() {
        QFETCH(const QString, preset);
        for (const StandInKind player : {StandInKind::Novice, StandInKind::Regular}) {
            const AttemptResult result = played(preset, {.player = player, .fights = 40}).attempts[0];
            QCOMPARE(result.wins.count, 40);
            QVERIFY2(result.hits.share() < 0.01, qPrintable(QString::number(result.hits.share())));
        }
    }

    void theyStrikeWheneverTheBossCanBeHurt() {
        const auto seconds = [](const char* chip) {
            return played(QString("duellist boss.chipDamage=") + chip, {.fights = 60}).medianSeconds;
        };
        QVERIFY(seconds("1") < 0.6 * seconds("0"));
    }

    void anAnswerThatKeepsFailingIsDroppedForAnother() {
        // Each volley is aimed anew, faster than anyone reacts, so only keeping on the move avoids them all.
        const QString breath = swiping(
            R"({"kind": "sweep", "windup": 1.2, "strike": 0.333, "recover": 2, "opens": false, "damage": 2,
            "radius": 30, "arc": 30, "repeats": 6, "repeatInterval": 0.333, "lockOn": 0.35})");
        const AttackResult met =
            played(breath + "hero.moveSpeed=12 hero.health=1000", {.fights = 60, .timeLimit = toTicks(80)})
                .attacks[0];
        QVERIFY(hitShare(met, 0, 1) > 0.7);
        QVERIFY(hitShare(met, 8, 3) < 0.4);
    }

    void theyCircleOutOfWhatTurnsAfterThem() {
        const QString breath = swiping(
            R"({"kind": "custom", "windup": 1.2, "strike": 2, "recover": 2, "strikeTurnRate": 40, "turnRate": 40,
            "hits": [{"radius": 30, "arc": 30, "active": 2, "every": 0.2, "damage": 1}]})");
        QVERIFY(hitShare(played(breath, {.fights = 40, .timeLimit = toTicks(60)}).attacks[0], 4, 4) < 0.25);
    }

    void theyKeepAwayFromWhatTheyCannotAnswer() {
        const BatchResult result = played(jab() + "hero.startDistance=4", {.fights = 40});
        QCOMPARE(hitShare(result.attacks[0], 0, 1), 1);
        QVERIFY(hitShare(result.attacks[0], 3, 4) < 0.1);
        QCOMPARE(result.wins().count, 40);
    }

    void theyGetOutOfTheWayOfABodyThatHurts() {
        const QString ram =
            swiping(R"({"kind": "custom", "windup": 1.5, "strike": 0.5, "recover": 2, "lockOn": 0.7,
            "advance": {"distance": 9}, "hits": []})");
        const BatchResult result =
            played(ram + "boss.contactDamage=25 boss.chipDamage=0.3 hero.dodge.enabled=false",
                   {.fights = 30, .attempts = 2});
        QVERIFY2(result.wins().share() > 0.8, qPrintable(QString::number(result.wins().share())));
    }

    void theyUseTheKitThatThePresetGives() {
        const QString cornered =
            "blank attacks.swipe.hits.0.radius=30 attacks.swipe.hits.0.arc=360 hero.dodge.enabled=false ";
        QVERIFY(countOf(EventType::Block, cornered + "hero.guard.enabled=true hero.guard.parry=0") > 30);
        QVERIFY(
            played(cornered + "hero.guard.enabled=true hero.guard.parry=0.3", {.fights = 20}).wins().count >
            12);
        QCOMPARE(countOf(EventType::Heal, cornered + "hero.heal.charges=2 hero.heal.amount=30"), 20);
        const QString tired = "duellist hero.stamina.max=50 hero.dodge.cost=20 hero.combo.cost=15";
        QVERIFY(countOf(EventType::DodgeRefused, tired) * 20 < countOf(EventType::Dodge, tired));
    }

    void aGuardIsPressedOnceForEachHold() {
        const Preset preset =
            variant("blank attacks.swipe.hits.0.radius=30 hero.dodge.enabled=false hero.guard.enabled=true");
        bool held = false;
        int holds = 0;
        for (const Input input : logOf(preset, {.timeLimit = toTicks(60)}, {}).inputs) {
            QVERIFY(!(held && input.pressed(Button::Guard)));
            holds += input.pressed(Button::Guard) ? 1 : 0;
            held = (held || input.pressed(Button::Guard)) && !input.pressed(Button::Release);
        }
        QVERIFY(holds > 2);
    }

    void perfectChoosesWhereToStand_data() {
        QTest::addColumn<QString>("preset");
        const QString ring =
            QString(R"(attacks.ring={"kind": "custom", "windup": 0.05, "strike": 0.2, "recover": 3,
            "hits": [{"shape": "disc", "forward": 18.5, "radius": 15, "rollAvoids": false}]})")
                .remove(' ')
                .remove('\n');
        QTest::newRow("far") << jab();
        QTest::newRow("far, among others")
            << "duellist boss.moveSpeed=0 boss.gap=1 attacks.hammer.windup=0.05 attacks.hammer.strike=0.05 "
               "attacks.hammer.rollAvoids=false";
        QTest::newRow("far, then near") << jab() + ring + " stages.0.pattern=[\"swipe\",\"ring\"]";
    }

    void perfectChoosesWhereToStand() {
        QFETCH(const QString, preset);
        QCOMPARE(std::ranges::count(errorsIn(variant(preset)), "no-safe-answer", &Finding::id), 0);
    }

    void perfectKeepsItsRollForTheBlowThatNeedsIt() {
        // The first blow can be jumped or rolled. Its follow-up comes within the roll's cooldown, and must be
        // rolled.
        const QString string =
            swiping(R"({"kind": "custom", "windup": 1, "strike": 0.1, "followUps": [{"attack": "finish"}],
            "hits": [{"shape": "disc", "radius": 30, "jumpAvoids": true}]})") +
            QString(
                R"(attacks.finish={"kind": "custom", "windup": 0.1, "strike": 0.1, "recover": 2, "opens": true, "opening": 2,
            "hits": [{"shape": "disc", "radius": 30}]})")
                .remove(' ')
                .remove('\n');
        const AttemptResult result = played(string + " hero.jump.enabled=false hero.dodge.cooldown=1",
                                            {.player = StandInKind::Perfect, .fights = 1})
                                         .attempts[0];
        QCOMPARE(result.hits.count, 0);
        QCOMPARE(result.wins.count, 1);
    }

    void whatOnlyPerfectCanAnswerIsNotHeldAgainstTheBoss() {
        // It takes a jump, and then a roll in the air. A person's eye sees one blow, with no answer.
        const QString wide = swiping(
            R"({"kind": "custom", "windup": 1.5, "strike": 0.5, "recover": 2, "opens": true, "opening": 2, "hits": [
            {"shape": "disc", "radius": 30, "rollAvoids": false, "jumpAvoids": true, "active": 0.02}, {"at": 0.15, "shape": "disc", "radius": 30}]})");
        const BatchResult result = predict(variant(wide), {.fights = 20, .attempts = 2});
        QVERIFY(result.attacks[0].beyondModel);
        const Verdict verdict = check(variant(wide));
        QCOMPARE(verdict.notes, modelLimitNotes(result));
        QCOMPARE(std::ranges::count(verdict.findings, "not-learnable", &Finding::id), 0);
        // Too quick for a person is the boss's fault, and so is too wide for anyone.
        for (const char* unfair :
             {"attacks.slam.windup=0.1 attacks.slam.strike=0", "hero.dodge.invulnerable=0"})
            QVERIFY(!predict(variant(QString("classic attacks.slam.radius=30 ") + unfair), {.fights = 20})
                         .attacks[0]
                         .beyondModel);
    }
};

GOLEM_SUITE(JudgementTest)
#include "JudgementTest.moc"
