#include "game/duel/DuelRuleSet.h"
#include "tests/game/duel/rules/Bout.h"
#include "tests/support/Suites.h"

#include <QMap>
#include <QSet>

using namespace golem;
using namespace golem::duel;
using namespace golem::test;

namespace {

QString loopOf(const Bout& bout) {
    QStringList names;
    for (const int attack : bout.world().boss.loop)
        names << QString::fromStdString(bout.tuning().attackNames[attack]);
    return names.join(' ');
}

Bout inStage(int stage, Names settings = {}) {
    settings.push_back(
        std::array{"boss.startHealth=1", "boss.startHealth=0.66", "boss.startHealth=0.33"}[stage]);
    settings.emplace_back("hero.health=100000");
    return Bout("trial", settings);
}

Input standStill(const World&) {
    return {};
}

/// The attacks of the next loop, as they are really played.
QStringList playLoop(Bout& bout) {
    const qsizetype before = bout.all(Phase::Strike).size();
    QStringList names;
    for (const Event& strike : bout.into(Phase::Stun, standStill).all(Phase::Strike).mid(before))
        names << QString::fromStdString(duel::attackName(bout, strike));
    return names;
}

Ticks gapsByStage(const Names& settings) {
    Ticks gaps;
    for (int stage = 0; stage < 3; ++stage)
        gaps << inStage(stage, settings).into(Phase::Gap, standStill).world().boss.phaseSpan.length();
    return gaps;
}

double damageInFirstStun(const Names& settings, const Inputs& player) {
    return 100 -
           inStage(0, settings).into(Phase::Stun, player).into(Phase::Windup, player).world().boss.health;
}

/// Whether each rule is seen to hold in play.
QMap<QString, bool> rulesKept(const Names& settings) {
    Bout whole = inStage(0, settings);
    whole.until(20000, cleanTrial);
    Bout crossing = inStage(0, settings);
    Preset frail = crossing.log().revisions[0].preset;
    frail.set("boss.startHealth", 0.67);
    frail.set("punish.distance", 2.0);
    crossing.revise(frail);
    crossing.into(Phase::Stun, standStill).into(Phase::Windup, cleanTrial);

    Bout idle = inStage(0, settings);
    QSet<QStringList> loops;
    for (int loop = 0; loop < 10; ++loop)
        loops << playLoop(idle);
    bool hitsAsDrawn = true;
    for (idle.seek(0); !idle.atEnd(); idle.replay())
        for (const Hazard& hazard : idle.world().hazards)
            hitsAsDrawn =
                hitsAsDrawn && hazard.hitShapes(idle.position()) == hazard.drawnShapes(idle.position());

    return {{"phases", !crossing.all(EventType::Stage).empty()},
            {"patternLoop", loops.size() == 1},
            {"punishWindow", !whole.all(EventType::SwordHit).empty()},
            {"escalation", gapsByStage(settings) == Ticks{66, 56, 48}},
            {"fairArena", hitsAsDrawn}};
}

} // namespace

class FiveRulesTest : public QObject {
    Q_OBJECT

private slots:
    void trialCanBeWonWithoutAHit() {
        for (int seed = 1; seed <= 10; ++seed) {
            Bout bout("trial", {}, seed);
            bout.until(longestFight, cleanTrial);
            QCOMPARE(bout.world().result, Result::Victory);
            QCOMPARE(bout.ticksOf(EventType::Hit), Ticks());
            QCOMPARE(bout.all(EventType::Stage).size(), 2);
            QVERIFY(bout.length() < toTicks(180));
        }
    }

    void eachSwitchBreaksOnlyItsOwnRule() {
        const QMap<QString, bool> allOn = rulesKept({});
        QCOMPARE(allOn.keys(false), QStringList());
        for (const QString& rule : allOn.keys())
            QCOMPARE(rulesKept({"rules." + rule.toStdString() + "=false"}).keys(false), QStringList{rule});
    }

    void stagesBeginAtOrBelowTheirThresholds() {
        const auto firstLoop = [](const std::string& share) {
            return loopOf(Bout("trial", {"boss.startHealth=" + share}).until(1));
        };
        QCOMPARE(firstLoop("0.661"), "slam beam slam");
        QCOMPARE(firstLoop("0.66"), "rocks slam beam");
        QCOMPARE(firstLoop("0.331"), "rocks slam beam");
        QCOMPARE(firstLoop("0.33"), "twinBeam rocks slam doubleSlam");
    }

    void aStageIsAnnouncedOnceTheOpeningEnds() {
        Bout bout("trial", {"boss.startHealth=0.67"});
        bout.into(Phase::Transition, cleanTrial);
        const Tick thirdHit = bout.ticksOf(EventType::SwordHit).value(2);
        QCOMPARE(bout.ticksOf(EventType::Stage), Ticks{thirdHit});
        QCOMPARE(bout.all(EventType::Stage)[0].stage, 1);

        bout.into(Phase::Windup, [](const World&) { return pressing(Button::Counter); });
        QCOMPARE(bout.ticksOf(Phase::Windup).back(), thirdHit + 156);
        QCOMPARE(duel::attackName(bout, bout.all(Phase::Windup).back()), "rocks");
        QCOMPARE(bout.world().boss.health, 58);
        QVERIFY(!bout.all(EventType::SwordGlance).empty());
    }

    void withoutPhasesTheFirstPatternGoesOnAndStillEscalates() {
        Bout bout("trial", {"rules.phases=false"});
        bout.until(longestFight, cleanTrial);
        QCOMPARE(bout.world().result, Result::Victory);
        QVERIFY(bout.all(EventType::Stage).empty());
        QVERIFY(bout.all(Phase::Transition).empty());
        QCOMPARE(loopOf(bout), "slam beam slam doubleSlam");
        QCOMPARE(bout.all(Phase::Gap).back().ticks, 48);
    }

    void withoutThePatternLoopAttacksAreDrawnFromThePattern() {
        Bout bout = inStage(2, {"rules.patternLoop=false"});
        QSet<QString> drawn;
        bool anyRepeated = false;
        for (int loop = 0; loop < 20; ++loop) {
            QStringList attacks = playLoop(bout);
            QCOMPARE(attacks.size(), 4);
            QCOMPARE(attacks.takeLast(), "doubleSlam");
            anyRepeated = attacks.removeDuplicates() > 0 || anyRepeated;
            drawn += QSet(attacks.begin(), attacks.end());
        }
        QCOMPARE(drawn, (QSet<QString>{"twinBeam", "rocks", "slam"}));
        QVERIFY(anyRepeated);
    }

    void aSwapExchangesTwoAttacksInEachLoop() {
        Bout bout = inStage(1, {"boss.swapsAttacks=true"});
        QSet<QString> loops;
        for (int loop = 0; loop < 20; ++loop)
            loops << playLoop(bout).join(' ');
        QCOMPARE(loops, (QSet<QString>{"slam rocks beam", "beam slam rocks", "rocks beam slam"}));
    }

    void aFullStunLandsNineDamageAndAShortOneNone() {
        const Inputs chaseAndRoll = [](const World& world) {
            const bool inReach = within(world.hero.position, world.boss.position, 2.5);
            const bool open = world.boss.phase == Phase::Stun;
            return open ? moving(0, 1).press(inReach ? Button::Counter : Button::Dodge) : moving(0, 1);
        };
        for (const Inputs& player : {Inputs(cleanTrial), chaseAndRoll}) {
            QCOMPARE(damageInFirstStun({}, player), 9);
            QCOMPARE(damageInFirstStun({"rules.punishWindow=false"}, player), 0);
            QCOMPARE(damageInFirstStun({"punish.duration=0.5"}, player), 0);
        }
        QCOMPARE(inStage(0).into(Phase::Stun, standStill).all(Phase::Stun)[0].ticks, 300);
        QCOMPARE(
            inStage(0, {"rules.punishWindow=false"}).into(Phase::Stun, standStill).all(Phase::Stun)[0].ticks,
            60);
    }

    void escalationShortensGapsAndAddsAFinisher() {
        QCOMPARE(gapsByStage({}), (Ticks{66, 56, 48}));
        QCOMPARE(gapsByStage({"rules.escalation=false"}), (Ticks{66, 66, 66}));
        Bout on = inStage(2);
        Bout off = inStage(2, {"rules.escalation=false"});
        QCOMPARE(playLoop(on).join(' '), "twinBeam rocks slam doubleSlam");
        QCOMPARE(playLoop(off).join(' '), "twinBeam rocks slam");
    }

    void escalationNeverShortensAWindupBelowTheFloor() {
        const auto lastStageWindup = [](const Names& settings) {
            return inStage(2, settings).until(1).events().front().ticks;
        };
        QCOMPARE(lastStageWindup({"attacks.twinBeam.windup=1"}), 120);
        QCOMPARE(lastStageWindup({"attacks.twinBeam.windup=1", "escalation.windupCut=0.3"}), 59);
        QCOMPARE(lastStageWindup({"attacks.twinBeam.windup=1", "escalation.windupCut=0.9"}), 48);
        QCOMPARE(lastStageWindup({"attacks.twinBeam.windup=0.2", "escalation.windupCut=0.9"}), 24);
    }

    void inAnUnfairArenaTheBeamHitsBesideItsDrawing() {
        const auto hits = [](const char* rule) {
            Bout bout("trial", {"stages.0.pattern=[\"beam\"]", rule});
            return bout.until(24, moving(1, 0)).into(Phase::Gap, standStill).all(EventType::Hit).size();
        };
        QCOMPARE(hits("rules.fairArena=true"), 0);
        QCOMPARE(hits("rules.fairArena=false"), 1);
    }
};

GOLEM_SUITE(FiveRulesTest)
#include "FiveRulesTest.moc"
