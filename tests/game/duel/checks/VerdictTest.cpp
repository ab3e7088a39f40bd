#include "game/duel/analysis/HitLog.h"
#include "game/duel/checks/Check.h"
#include "game/fight/Fight.h"
#include "game/formats/InputScript.h"
#include "tests/game/duel/players/Variant.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QRegularExpression>

using namespace golem;
using namespace golem::playtest;
using namespace golem::test;

namespace {

Verdict checked(const QString& preset, int jobs = 2) {
    return check(variant(preset), 1, {.jobs = jobs});
}

Findings withId(Findings findings, const char* id) {
    std::erase_if(findings, [id](const Finding& finding) { return finding.id != id; });
    return findings;
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void aCheapWinComesWithAScriptThatShowsIt_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("words");
        const QString wide =
            "blank boss.gapJitter=1 attacks.swipe.hits.0.radius=30 attacks.swipe.hits.0.arc=360 ";
        QTest::newRow("a stand-in's") << "classic" << "Keeping away";
        QTest::newRow("trading blows")
            << "duellist boss.chipDamage=1" << "Hugging the boss and striking every 0.15 s wins";
        QTest::newRow("healing") << wide + "boss.chipDamage=0.25 hero.heal.charges=3 hero.heal.amount=60"
                                 << "healing when hurt";
        QTest::newRow("guarding") << wide +
                                         "hero.guard.enabled=true hero.guard.reduction=1 "
                                         "hero.dodge.enabled=false boss.chipDamage=0.5 boss.health=50 "
                                         "attacks.swipe.hits.0.damage=34 attacks.swipe.recover=0.2 "
                                         "attacks.swipe.opens=false hero.combo.swing=0.1 hero.combo.damage=2"
                                  << "the guard held";
        QTest::newRow("circling")
            << "blank boss.gapJitter=1 boss.turnRate=40 attacks.swipe.hits.0.arc=30 hero.dodge.enabled=false"
            << "Circling";
        QTest::newRow("in time") << wide + "boss.gapJitter=0" << "with a dodge every 3.6 s";
    }

    void aCheapWinComesWithAScriptThatShowsIt() {
        QFETCH(const QString, preset);
        QFETCH(const QString, words);
        QString messages;
        for (const Finding& finding : withId(checked(preset).findings, "degenerate-strategy")) {
            messages += QString::fromStdString(finding.message);
            const Exploit exploit = finding.exploit.value();
            const InputScript script(exploit.script, ruleSetOf(variant(preset)));
            const Fight fight = playedOut(FightLog::of(variant(preset), exploit.seed),
                                          [&](const Fight& at) { return script.at(at.position()); });
            QCOMPARE(fight.result(), Result::Victory);
        }
        GOLEM_CONTAINS(messages, words);
    }

    void theSecondBlowOfAStringIsNotAShortWindup() {
        const auto shortWindups = [](const QString& more) {
            return withId(errorsIn(variant(
                              "trial stages=[{\"pattern\":[\"slam\",\"beam\"]}] attacks.beam.windup=0.2 " +
                              more)),
                          "windup-too-short")
                .size();
        };
        QCOMPARE(shortWindups("boss.gap=0 attacks.slam.recover=0"), 0U);
        QCOMPARE(shortWindups("boss.gap=0.2 attacks.slam.recover=0"), 1U);
        QCOMPARE(shortWindups("boss.gap=0 attacks.slam.recover=0 rules.patternLoop=false"), 1U);
        const QString second =
            R"(blank attacks.second={"kind":"custom","windup":0.2,"hits":[{"radius":3}]} attacks.swipe.followUps=[{"attack":"second"}])";
        QCOMPARE(withId(errorsIn(variant(second)), "windup-too-short").size(), 0U);
        QCOMPARE(
            withId(errorsIn(variant(second + R"( stages.0.pattern=["swipe","second"])")), "windup-too-short")
                .size(),
            1U);
    }

    void aDefeatReplacesTheWarningThatTheFightDrags() {
        const Findings findings =
            checked("classic attacks.slam.radius=30 hero.dodge.invulnerable=0").findings;
        QCOMPARE(withId(findings, "cannot-win").size(), 1U);
        QCOMPARE(withId(findings, "fight-drags").size(), 0U);
        // Being hit is no defeat for one who can afford it.
        QCOMPARE(withId(errorsIn(variant("blank attacks.swipe.hits.0.radius=30 attacks.swipe.hits.0.arc=360 "
                                         "attacks.swipe.hits.0.damage=1 "
                                         "hero.dodge.enabled=false boss.chipDamage=0.1")),
                        "cannot-win")
                     .size(),
                 0U);
    }

    void warningsCanBeMutedAndErrorsCannot() {
        const Verdict muted = checked(R"(classic muted=["degenerate-strategy"])");
        QVERIFY(muted.findings.empty());
        QCOMPARE(muted.muted, 1);
        const QString tight =
            R"(classic attacks.slam.radius=30 muted=["window-too-tight"] hero.dodge.invulnerable=)";
        QCOMPARE(withId(checked(tight + "0.1").findings, "window-too-tight").size(), 0U);
        QCOMPARE(withId(checked(tight + "0.02").findings, "window-too-tight").size(), 1U);
        GOLEM_CONTAINS(refusalOf([] { variant(R"(classic muted=["fight-drag"])"); }), "did you mean");
    }

    void mutingIsSavedButIsNoPartOfTheTuning() {
        const Preset muted = variant(R"(classic muted=["fight-drags"])");
        QCOMPARE(presetHash(muted), presetHash(variant("classic")));
        QVERIFY(presetFromJson(presetToJson(muted)) == muted);
        QVERIFY(presetToJson(variant("classic")).find("muted") == std::string::npos);
    }

    void whatTheBudgetCannotPayForIsNamed() {
        const QString endless =
            R"(blank boss.health=1000000 hero.health=1000000 muted=["not-judged"] attacks.swipe.hits=[)" +
            QStringList(
                4,
                R"({"from":"floor","shape":"disc","radius":1,"active":60,"every":1,"count":16,"fan":360,"forward":4})")
                .join(',') +
            ']';
        const Verdict verdict = checked(endless);
        QVERIFY(!verdict.isComplete());
        GOLEM_CONTAINS(withId(verdict.findings, "not-judged").at(0).message.c_str(),
                       "did not judge how tight the answers to \"swipe\" are");
        QVERIFY(checked(endless, 1).findings == verdict.findings);
    }

    void findingsWithOneCauseComeTogetherWorstFirst() {
        const Findings findings =
            checked("trial attacks.beam.windup=0.1 rules.fairArena=false stages.1.transition=3").findings;
        const std::vector<Findings> groups = groupedByCause(findings);
        const auto groupOf = [&](const char* id) {
            return *std::ranges::find_if(groups,
                                         [id](const Findings& group) { return !withId(group, id).empty(); });
        };
        QCOMPARE(withId(groupOf("attack-hidden"), "attack-hidden"), withId(findings, "attack-hidden"));
        QVERIFY(withId(findings, "attack-hidden").size() > 1);
        QCOMPARE(withId(groupOf("windup-too-short"), "not-learnable").size(), 1U);
        QCOMPARE(groups.front().front().severity, Severity::Error);
        QCOMPARE(groups.back().front().id, "transition-length");
        const QRegularExpression rawPath(R"(\b(attacks|hero|boss|stages|rules)\.\w)");
        for (const Finding& finding : findings)
            QVERIFY(!QString::fromStdString(finding.title() + finding.message +
                                            (finding.fix ? finding.fix->label : ""))
                         .contains(rawPath));
    }

    void noFixRewritesTheBoss() {
        const Preset preset = variant(
            "trial boss.health=12 attacks.beam.damage=35 attacks.beam.windup=0.45 attacks.slam.damage=1");
        int fixes = 0;
        for (const Finding& finding : check(preset, 1, {.jobs = 2}).findings)
            for (const Change& change : finding.fix ? finding.fix->changes : Changes()) {
                ++fixes;
                const double ratio = std::get<double>(change.value) / preset.number(change.path);
                QVERIFY2(ratio >= 0.5 && ratio <= 2, change.path.c_str());
            }
        QVERIFY(fixes > 0);
    }
};

GOLEM_SUITE(VerdictTest)
#include "VerdictTest.moc"
