#include "game/duel/checks/CheckContext.h"
#include "tests/game/duel/players/Variant.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::playtest;
using namespace golem::test;

namespace {

/// Runs only the part of the checker that makes this finding, since the batches take most of a second.
std::optional<Finding> findingIn(const Preset& preset, const QString& id) {
    CheckContext context{preset, 1, {.jobs = 2}};
    if (id == "degenerate-strategy") {
        checkExploits(context);
    } else if (id == "one-attack-kills" || id == "not-learnable") {
        checkRegularPlay(context, context.work);
    } else {
        findErrors(context);
        checkStructure(context);
    }
    const auto found = std::ranges::find(context.findings, id.toStdString(), &Finding::id);
    return found == context.findings.end() ? std::optional<Finding>() : *found;
}

QStringList idsOf(const Findings& findings) {
    QStringList ids;
    for (const Finding& finding : findings)
        ids << QString::fromStdString(finding.id);
    return ids;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void eachHasATriggerANearMissAndAFixThatWorks_data() {
        for (const char* column : {"id", "trigger", "nearMiss", "path", "evidence"})
            QTest::addColumn<QString>(column);
        QTest::addColumn<bool>("fixable");
        // The base holds %1, which is `bad` in the trigger and `good` in the near miss.
        const auto row = [](const char* id, const QString& base, const char* bad, const char* good,
                            const char* path, const char* evidence, bool fixable = true) {
            QTest::addRow("%s: %s", id, qPrintable(base.arg(bad)))
                << QString(id) << base.arg(bad) << base.arg(good) << QString(path) << QString(evidence)
                << fixable;
        };
        // clang-format off
        row("no-safe-answer", "classic attacks.slam.radius=30 hero.dodge.invulnerable=%1", "0", "0.009", "hero.dodge.invulnerable", "first after 2.9 s");
        row("no-safe-answer", "trial attacks.doubleSlam.height=%1", "1.4", "1.2", "attacks.doubleSlam.rollAvoids", "doubleSlam");
        row("no-safe-answer", "trial boss.health=100000 attacks.doubleSlam.height=%1", "1.4", "1.2", "attacks.doubleSlam.rollAvoids", "doubleSlam");
        row("windup-too-short", "trial attacks.beam.windup=%1", "0.39", "0.4", "attacks.beam.windup", "0.392 s");
        row("windup-too-short", "classic boss.minWindup=0.1 boss.windupSpeedup=%1", "2.1", "2", "boss.minWindup", "10% of the boss's health");
        row("windup-too-short", "trial escalation.windupCut=0.5 escalation.minWindup=%1", "0.3", "0.4", "escalation.minWindup", "0.3 s");
        row("opening-too-short", "classic attacks.slam.opening=%1", "0.29", "0.3", "attacks.slam.opening", "needs 0.3 s");
        row("opening-too-short", "classic attacks.slam.opening=%1", "0", "0.3", "attacks.slam.opening", "lasts 0 s");
        row("opening-too-short", R"(classic attacks.jab={"kind":"custom","opens":true,"opening":0.1,"followUps":[{"attack":"slam","chance":%1}]} stages.0.pattern=["jab"])", "0.5", "1", "attacks.jab.opening", "lasts 0.1 s");
        row("opening-too-short", "trial punish.duration=%1", "1.92", "1.94", "punish.duration", "0.583 s to walk in, 1.05 s for the combo");
        row("opening-too-short", "trial rules.punishWindow=false punish.durationWhenOff=%1", "0.5", "2", "punish.durationWhenOff", "lasts 0.5 s");
        row("opening-too-short", "trial hero.swordReach=%1", "1.7", "1.9", "hero.swordReach", "never be used");
        row("permanent-invulnerability", "classic hero.dodge.cooldownFrom=press hero.dodge.cooldown=%1", "0.55", "0.56", "hero.dodge.cooldownFrom", "every 0.55 s");
        row("permanent-invulnerability", "classic hero.dodge.cooldown=%1", "0", "0.01", "hero.dodge.cooldown", "protects for 0.55 s");
        row("hitbox-mismatch", "trial rules.fairArena=false attacks.twinBeam.unfairHitScale=1 attacks.beam.unfairHitScale=%1", "1.1", "1", "attacks.beam.unfairHitScale", "hits 1.54 wide");
        row("attack-hidden", "trial rules.fairArena=%1", "false", "true", "rules.fairArena", "under the HUD");
        row("attack-hidden", "trial rules.fairArena=false rules.escalation=false rules.phases=false stages.0.pattern=[\"%1\"]", "slam", "beam", "rules.fairArena", "\"slam\" is off screen");
        row("degenerate-strategy", "classic hero.counter.range=%1", "null", "4", "hero.counter.range", "runner stand-in won 100 of 100");
        row("degenerate-strategy", "classic hero.counter.range=4 hero.dodge.cooldownFrom=%1", "press", "end", "hero.dodge.cooldownFrom", "masher");
        row("one-attack-kills", "trial boss.health=27 hero.health=40 stages.0.pattern=[\"slam\",\"beam\",\"rocks\"] attacks.beam.windup=%1", "0.25", "0.55", "attacks.beam.windup", "\"beam\" caused");
        row("not-learnable", "classic attacks.slam.radius=30 attacks.slam.strike=0 attacks.slam.windup=%1", "0.25", "0.6", "attacks.slam.windup", "first 3 sights");
        row("window-too-tight", "classic attacks.slam.radius=30 hero.dodge.invulnerable=%1", "0.017", "0.13", "hero.dodge.invulnerable", "a window of 0.017 s. Under 0.05 s");
        row("window-too-tight", "classic attacks.slam.radius=30 hero.dodge.invulnerable=%1", "0.11", "0.125", "hero.dodge.invulnerable", "Under 0.12 s");
        row("window-too-tight", "blank attacks.swipe.hits.0.radius=30 attacks.swipe.hits.0.arc=360 attacks.swipe.hits.0.active=%1", "0.35", "0.25", "hero.dodge.invulnerable", "a roll");
        row("window-too-tight", "blank attacks.swipe.hits.0.radius=30 attacks.swipe.hits.0.arc=360 attacks.swipe.hits.0.blockable=false hero.dodge.enabled=false hero.guard.enabled=true hero.guard.parry=%1", "0.04", "0.15", "hero.guard.parry", "a parry");
        row("window-too-tight", "classic attacks.slam.radius=30 hero.dodge.invulnerable=0.017 hero.guard.enabled=true hero.guard.reduction=%1", "0.1", "0.5", "hero.dodge.invulnerable", "a roll");
        row("no-safe-answer", "classic attacks.slam.radius=30 hero.dodge.invulnerable=0 hero.guard.enabled=true hero.guard.reduction=%1", "0.1", "0.5", "hero.dodge.invulnerable", "slam");
        row("no-safe-answer", "classic attacks.slam.radius=30 hero.dodge.invulnerable=0 attacks.slam.damage=%1", "1", "0", "hero.dodge.invulnerable", "slam");
        row("fight-drags", "blank boss.health=%1", "1000", "500", "boss.health", "it needs");
        row("cannot-win", "classic attacks.slam.radius=30 hero.dodge.invulnerable=%1", "0", "0.3", "hero.dodge.invulnerable", "is defeated after");
        row("no-safe-answer", "blank attacks.swipe.hits.0.radius=30 attacks.swipe.hits.0.arc=360 attacks.swipe.hits.0.rollAvoids=%1", "false", "true", "attacks.swipe.hits.0.rollAvoids", "swipe");
        row("stage-skipped", "trial stages.2.threshold=%1", "0.6", "0.55", "stages.2.threshold", "all of health phase 2");
        row("stage-skipped", "trial stages.2.threshold=%1", "0.03", "0.15", "stages.2.threshold", "all of health phase 3");
        row("fight-drags", "classic boss.health=%1", "900", "800", "boss.health", "it needs");
        row("fight-drags", "trial punish.duration=%1", "1", "2", "punish.duration", "Look at the openings");
        row("pattern-length", "trial stages.0.pattern=[\"slam\",\"beam\"%1]", "", ",\"beam\"", "stages.0.pattern", "2 attacks", false);
        row("pattern-length", "trial stages.2.pattern=[\"slam\",\"beam\",\"slam\",\"twinBeam\"%1]", ",\"rocks\"", "", "stages.2.pattern", "6 attacks", false);
        row("stage-count", "trial rules.phases=%1", "false", "true", "rules.phases", "1 health phase");
        row("stage-count", "trial stages=[{\"pattern\":[\"slam\"]}" + QString(",{\"pattern\":[\"beam\"]}").repeated(3) + "%1]", ",{\"pattern\":[\"beam\"]}", "", "stages", "5 health phases", false);
        row("no-escalation", "trial rules.escalation=%1", "false", "true", "rules.escalation", "gaps of 0.55 s");
        row("no-escalation", "trial escalation.finisher=null escalation.gapCut=%1", "0", "0.02", "escalation.gapCut", "3 attacks");
        row("stage-adds-nothing", "trial stages.1.pattern=[\"beam\",\"slam\",\"%1\"]", "beam", "rocks", "stages.1.pattern", "Health phase 2", false);
        row("stage-too-short", "trial stages.2.threshold=%1", "0.6", "0.5", "stages.2.threshold", "Health phase 2 can end after 3 of the 6");
        row("stage-too-short", "trial boss.health=%1", "36", "72", "boss.health", "Health phase 2");
        row("transition-length", "trial stages.1.transition=%1", "0.99", "1", "stages.1.transition", "0.992 s");
        row("transition-length", "trial stages.2.transition=%1", "2.01", "2", "stages.2.transition", "2.008 s");
        // clang-format on
    }

    void eachHasATriggerANearMissAndAFixThatWorks() {
        QFETCH(QString, id);
        QFETCH(QString, trigger);
        QFETCH(QString, nearMiss);
        const std::optional<Finding> finding = findingIn(variant(trigger), id);
        QVERIFY(finding);
        const QString message = QString::fromStdString(finding->message);
        QTEST(QString::fromStdString(finding->path), "path");
        QFETCH(QString, evidence);
        QVERIFY2(message.contains(evidence), qPrintable(message));
        const std::optional<Finding> wrongly = findingIn(variant(nearMiss), id);
        QVERIFY2(!wrongly, wrongly ? wrongly->message.c_str() : "");
        QTEST(finding->fix.has_value(), "fixable");
        if (finding->fix) {
            const std::optional<Finding> after =
                findingIn(withChanges(variant(trigger), finding->fix->changes), id);
            QVERIFY(!after || after->message != finding->message);
        }
    }

    void noShippedBossHasAnErrorOrIsLeftUnjudged() {
        for (const std::string& name : builtInNames(duel::schema())) {
            const Verdict verdict = check(builtInPreset(name), 1, {.jobs = 2});
            QVERIFY2(verdict.isComplete() && verdict.notes.empty(), name.c_str());
            QCOMPARE(std::ranges::count(verdict.findings, Severity::Error, &Finding::severity), 0);
        }
    }

    void classicWarnsOnlyThatKeepingAwayWinsAndTrialOfNothing() {
        const Findings classic = check(variant("classic"), 1, {.jobs = 2}).findings;
        QCOMPARE(idsOf(classic), QStringList{"degenerate-strategy"});
        QVERIFY(classic[0].message.starts_with("Keeping away and countering wins"));
        QCOMPARE(idsOf(check(variant("trial"), 1, {.jobs = 2}).findings), QStringList());
    }

    void aWideHitShapeThatCanBeLeftIsStillAnswerable() {
        QCOMPARE(idsOf(errorsIn(variant("trial rules.fairArena=false"))).count("no-safe-answer"), 0);
    }
};

GOLEM_SUITE(FindingsTest)
#include "FindingsTest.moc"
