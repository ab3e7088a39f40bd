#include "game/duel/DuelFight.h"
#include "game/formats/InputScript.h"
#include "game/formats/PresetFile.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/ReplayFormat.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

using namespace golem;
using namespace golem::test;

namespace {

const QString fixture = sourceFile("tests/fixtures/version-1.golem-replay");

/// A fight that uses everything that a log can hold.
Fight eventfulFight() {
    FightLog log = FightLog::of(loadPreset("classic"), UINT64_MAX, toTicks(100));
    log.start = duel::startAt(0.9, 0);
    Fight fight(log);
    while (!fight.over()) {
        const Tick tick = fight.position();
        if (tick == 400)
            fight.revise(loadPreset("classic", {"name=a\"b\n<i>", "attacks.slam.windup=1.3"}));
        if (tick == 500 || tick == 1300)
            fight.setInvincible(tick == 500);
        const int leg = tick / 90;
        Input input = Input().move((leg % 7 - 3) / 3.0, (leg % 5 - 1) / 3.0);
        for (const auto& [button, period] :
             {std::pair(Button::Dodge, 173), {Button::Counter, 61}, {Button::Jump, 427}})
            if (tick % period == 0)
                input.press(button);
        fight.play(input);
    }
    return fight;
}

} // namespace

class ScriptAndReplayTest : public QObject {
    Q_OBJECT

    InputScript script(const QByteArray& bytes) {
        return readInputScript(m_scratch.write("moves.txt", bytes), duel::ruleSet());
    }
    Replay replay(const QByteArray& bytes) {
        return readReplayFile(m_scratch.write("a.golem-replay", bytes));
    }

    Scratch m_scratch;

private slots:
    void everyButtonSurvivesAReplayFile() {
        const Scratch folder;
        Fight fight(FightLog::of(loadPreset("dancer"), 1, toTicks(10)));
        for (int presses = 0; presses < 2 * int(Button::Heal); ++presses)
            fight.play({.presses = std::uint16_t(presses)});
        writeReplayFile(folder.filePath("all.golem-replay"), fight);
        QVERIFY(readReplayFile(folder.filePath("all.golem-replay")).log.inputs == fight.log().inputs);
    }

    void aScriptReadsTheSameHoweverItWasSaved() {
        const QByteArray text =
            "# Café\n0 move 0.5 -1\n\t1.0125  Dodge # early\n1.0125 jump\n+2 move 0 .25\n2e0 counter\n";
        for (const QByteArray& saved : asEditorsSaveIt(text)) {
            const InputScript inputs = script(saved);
            QVERIFY(inputs.at(0) == Input().move(0.5, -1));
            QVERIFY(inputs.at(121) == Input().move(0.5, -1));
            QVERIFY(inputs.at(122) == Input().move(0.5, -1).press(Button::Dodge).press(Button::Jump));
            QVERIFY(inputs.at(123) == Input().move(0.5, -1));
            QVERIFY(inputs.at(240) == Input().move(0, 0.25).press(Button::Counter));
            QVERIFY(inputs.at(9999) == Input().move(0, 0.25));
        }
        QVERIFY(script("").at(0) == Input());
        QVERIFY(script("3600 jump").at(longestFight).pressed(Button::Jump));
    }

    void aScriptsFaultIsNamed() {
        const std::pair<QByteArray, const char*> faults[]{
            {"1 jump\r\n\r\n2,5 dodge",
             R"(moves.txt: line 3: "2,5" is not a number; write decimals with a point)"},
            {"2 jump\n1.999 jump", "line 2: times must never decrease"},
            {"1 doge", "did you mean dodge?"},
            {"1 fly", "try dodge, counter, jump, guard, release, heal or move"},
            {"1,dodge", "must be a time and an action"},
            {"1 dodge jump", "one action a line"},
            {"1 move 1", "a move needs two numbers"},
            {"1 move 1.01 0", "from -1 to 1"},
            {"nan jump", "is not a number"},
            {"-1 jump", "cannot be negative"},
            {"3600.01 jump", "limit of 60 minutes"},
            {QByteArray((32 << 20) + 1, '\n'), "limit of 32 MiB"}};
        for (const auto& fault : faults)
            GOLEM_CONTAINS(refusalOf([&] { script(fault.first); }), fault.second);
    }

    void aReplayHoldsTheWholeLog() {
        Fight fight = eventfulFight();
        const QString path = m_scratch.filePath("whole.golem-replay");
        for (const Tick length : {fight.length(), 700, 0}) {
            fight.seek(length);
            fight.cut();
            fight.revise(loadPreset("trial")); // An edit that no tick has been played with yet.
            writeReplayFile(path, fight);
            const Replay read = readReplayFile(path);
            QVERIFY(read.log == fight.log());
            const Fight again(read.log);
            QVERIFY(again.events() == fight.events());
            QVERIFY(!firstDivergence(read.digests, again));
        }
    }

    void theCommittedReplayGivesItsEventsInEveryBuild() {
        for (const QByteArray& saved : asEditorsSaveIt(bytesOf(fixture))) {
            const Replay read = replay(saved);
            const Fight fight(read.log);
            QCOMPARE(firstDivergence(read.digests, fight).value_or(-1), -1);
            QCOMPARE(fight.result(), Result::Defeat);
            QCOMPARE(fight.events().back().tick, 3110);
            QCOMPARE(duel::worldOf(fight).boss.health, 36);
        }
    }

    void theFirstDivergingTickIsFound() {
        const Fight recorded = eventfulFight();
        const std::vector<EventDigest> digests = eventDigests(recorded);
        FightLog log = recorded.log();
        log.inputs[173].presses = 0;
        QCOMPARE(firstDivergence(digests, Fight(log)).value_or(-1), 173);
        log.inputs[100].press(Button::Jump);
        QCOMPARE(firstDivergence(digests, Fight(log)).value_or(-1), 100);
        log = recorded.log();
        log.inputs.pop_back();
        QCOMPARE(firstDivergence(digests, Fight(log)).value_or(-1), recorded.length() - 1);
    }

    void aReplayCutAnywhereIsRefused() {
        const QByteArray whole = bytesOf(fixture).trimmed();
        QList<qsizetype> cuts{whole.size() - 1, whole.lastIndexOf('\n'), whole.indexOf('\n')};
        for (qsizetype cut = 50; cut < whole.size(); cut += 97)
            cuts << cut;
        for (const qsizetype cut : cuts)
            GOLEM_CONTAINS(refusalOf([&] { replay(whole.left(cut)); }), "cut short");
    }

    void aDamagedReplayIsRefused() {
        const QByteArray header =
            R"({"format":"golem-breaker-replay","version":1,"seed":1,"timeLimit":432000})"
            "\n";
        const QByteArray begun = header + R"({"tick":0,"preset":{"base":"classic"}})"
                                          "\n";
        const std::pair<QByteArray, const char*> faults[]{
            {"", "is not a Golem Breaker replay"},
            {R"({"base": "classic"})", "is not a Golem Breaker replay"},
            {QByteArray(header).replace(R"("version":1)", R"("version":2)"), "from a newer Golem Breaker"},
            {QByteArray(header).replace(R"("seed":1)", R"("seed":-1)"), R"("seed" must be)"},
            {header + R"({"tick":5,"end":true})", R"("preset" must be given on tick 0)"},
            {header + R"({"tick":0,"preset":{"base":"classic","hero":{"health":0}}})",
             "line 2: preset: hero.health"},
            {begun + R"({"tick":0,"end":true})", R"(line 3: the replay is damaged: "tick")"},
            {begun + R"({"tick":4000000000,"end":true})", "from 1 to 432001"},
            {begun + R"({"tick":1,"move":[101,0]})", "from -100 to 100"},
            {begun + R"({"tick":1,"press":"x"})", "letters d, c, j, g, l, h, a, m and r"},
            {begun + R"({"tick":1,"mve":[0,0]})", R"("mve" makes no sense)"},
            {begun + R"({"tick":1,"end":true})"
                     "\n{}",
             "goes on after its end"},
            {begun + '[' + QByteArray("0,").repeated(1 << 20) + "0]", "limit of 2 MiB"},
            {begun.leftJustified((32 << 20) + 1), "limit of 32 MiB"}};
        for (const auto& fault : faults)
            GOLEM_CONTAINS(refusalOf([&] { replay(fault.first); }), fault.second);
    }

    void presetsThatWouldFillMemoryAreRefused() {
        const Preset preset =
            loadPreset("trial", {"attacks." + std::string(256, 'a') + R"(={"kind":"wave"})"});
        replays::PresetBudget budget;
        int accepted = 0;
        const QString refusal = refusalOf([&] {
            for (; accepted < 10000; ++accepted)
                budget.spendOn(preset);
        });
        GOLEM_CONTAINS(refusal, "limit of 128 MiB");
        QVERIFY(accepted > 5000);
    }
};

GOLEM_SUITE(ScriptAndReplayTest)
#include "ScriptAndReplayTest.moc"
