#include "game/duel/report/People.h"

#include "game/duel/formats/HitLogFile.h"
#include "game/duel/formats/TesterPackage.h"
#include "game/duel/report/Report.h"
#include "game/formats/LinkedFiles.h"
#include "game/formats/PresetFile.h"
#include "game/formats/characters/ModelFile.h"
#include "tests/game/duel/players/Variant.h"
#include "tests/support/Scratch.h"
#include "tests/support/StickGiant.h"
#include "tests/support/Suites.h"

#include <QDir>

using namespace golem;
using namespace golem::playtest;
using namespace golem::test;

namespace {

/// Its meetings are with "slam", and the first `hits` of them hit.
Attempt attemptOf(const std::string& id, const std::string& machine, int met, int hits,
                  const std::string& hash = "here") {
    Attempt attempt{.id = id,
                    .tester = "Player",
                    .presetName = "Boss",
                    .presetHash = hash,
                    .started = "2026-01-02T03:04:05Z",
                    .result = Result::Defeat,
                    .ticks = 100 * met,
                    .machine = machine};
    for (int seen = 0; seen < met; ++seen)
        attempt.meetings.push_back({"slam", seen, 100 * seen, seen < hits ? 1 : 0});
    return attempt;
}

/// "slam" hits 80% of first sights, and 10% of later ones.
BatchResult prediction() {
    return {.attacks = {{.name = "slam", .hitsBySeen = {{800, 1000}, {100, 1000}}}, {.name = "unmet"}},
            .attempts = {{.wins = {500, 1000}}}};
}

} // namespace

class PeopleTest : public QObject {
    Q_OBJECT

    QByteArray linesOf(const std::vector<Attempt>& attempts) {
        writeResults(m_scratch.filePath("written"), attempts);
        return bytesOf(m_scratch.filePath("written"));
    }

    TesterResults read(const QByteArrayList& files) {
        TesterResults results;
        for (const QByteArray& bytes : files)
            results.add(readResults(m_scratch.write("results.jsonl", bytes)));
        return results;
    }

    PeopleBesideModel compared(const QByteArrayList& files) {
        return comparePeople(read(files), "here", prediction());
    }

    Scratch m_scratch;

private slots:
    void peopleAreSetBesideThePredictionForAsMuchPractice() {
        const PeopleBesideModel agreeing = compared({linesOf({attemptOf("a", "m", 10, 2)})});
        QCOMPARE(agreeing.attacks.size(), 1U);
        QVERIFY(agreeing.attacks[0].people == (Rate{2, 10}));
        QCOMPARE(agreeing.attacks[0].model.share(), (0.8 + 9 * 0.1) / 10);
        QVERIFY(agreeing.wins.people == (Rate{0, 1}));
        QVERIFY(agreeing.disagreements.empty());
        QCOMPARE(compared({linesOf({attemptOf("a", "m", 10, 9)})}).disagreements,
                 Names{"\"slam\" hit people more often than predicted: 9 of 10 (90%), against 17%."});
    }

    void anAttemptCountsOnceHoweverItArrives() {
        for (const char* machine : {"m", ""}) {
            const QByteArray early = linesOf({attemptOf("a", machine, 3, 1)});
            const QByteArray late = linesOf({attemptOf("a", machine, 5, 1), attemptOf("b", machine, 70, 0)});
            for (const QByteArrayList& files :
                 {QByteArrayList{late, late}, {early, late}, {late, early}, {late + late}}) {
                const PeopleBesideModel result = compared(files);
                QCOMPARE(result.headline(), "1 person made 2 attempts at this tuning.");
                QVERIFY(result.attacks[0].people == (Rate{1, 75}));
            }
        }
    }

    void aDamagedCopyAndAWholeOneMakeOneAttempt() {
        const Attempt whole = attemptOf("a", "m", 70, 35);
        std::vector<Attempt> pieces;
        for (const Meeting& meeting : whole.meetings) {
            Attempt& piece = pieces.emplace_back(whole);
            piece.result = Result::Undecided;
            piece.ticks = meeting.tick;
            piece.meetings = {meeting};
        }
        pieces.erase(pieces.begin() + 1);
        const QByteArray damaged = linesOf(pieces);
        const QByteArray saved = linesOf({whole});
        for (const QByteArrayList& files :
             {QByteArrayList{damaged, saved}, {saved, damaged}, {saved + damaged}}) {
            QVERIFY(compared(files).attacks[0].people == (Rate{35, 70}));
            QVERIFY(compared(files).wins.people == (Rate{0, 1}));
        }
    }

    void aLogFromBeforeAnUpgradeIsTheSamePersons() {
        const QByteArray old = linesOf({attemptOf("a", "", 3, 1), attemptOf("b", "", 3, 1)});
        const QByteArray saved = linesOf({attemptOf("b", "m", 3, 1), attemptOf("c", "m", 3, 1)});
        for (const QByteArrayList& files : {QByteArrayList{old, saved}, {saved, old}, {old + saved}})
            QCOMPARE(compared(files).headline(), "1 person made 3 attempts at this tuning.");
    }

    void twoTestersOfOneNameStayTwoPeople() {
        QCOMPARE(compared({linesOf({attemptOf("a", "one", 3, 1), attemptOf("a", "two", 3, 1)})}).people, 2);
        QCOMPARE(
            compared({linesOf({attemptOf("a", "one", 3, 1)}), linesOf({attemptOf("b", "one", 3, 1)})}).people,
            1);
        QCOMPARE(compared({linesOf({attemptOf("a", "", 3, 1)}), linesOf({attemptOf("b", "", 3, 1)})}).people,
                 2);
    }

    void otherTuningsAndDamagedLinesAreNamedAndLeftOut() {
        const QByteArray file =
            linesOf({attemptOf("a", "m", 3, 1), attemptOf("b", "m", 9, 9, "elsewhere")}) + "{\"cut sho\n";
        for (const QByteArray& saved : asEditorsSaveIt(file)) {
            const PeopleBesideModel result = compared({saved, saved});
            QVERIFY(result.attacks[0].people == (Rate{1, 3}));
            QCOMPARE(result.leftOut,
                     (Names{"Kept apart: 1 attempt by 1 person at another tuning, \"Boss\" (elsewhere).",
                            "This tuning's hash is here.", "Skipped 1 damaged line."}));
        }
        GOLEM_CONTAINS(refusalOf([&] { read({"a,b\n1,2\n"}); }), "is not a hit log");
        GOLEM_CONTAINS(refusalOf([&] { readResults(m_scratch.filePath("absent.jsonl")); }), "absent.jsonl");
    }

    void theReportHasASectionOnThemAndKeepsTheirWordsAsText() {
        Attempt other = attemptOf("b", "m", 1, 1, "elsewhere");
        other.presetName = "<script>";
        const Preset classic = variant("classic");
        const QString page = QString::fromStdString(
            reportHtml({.preset = classic,
                        .players = 50,
                        .results = read({linesOf({attemptOf("a", "m", 12, 9, presetHash(classic)), other})})},
                       {.jobs = 2}));
        GOLEM_CONTAINS(page, "hit people more often than predicted: 9 of 12");
        GOLEM_CONTAINS(page, "&lt;script&gt;");
        QVERIFY(!page.contains("<script>") && !page.contains("No person played"));
    }

    void aPackageHoldsTheModelAndItsFilesAndNothingPrivate() {
        const StickGiant giant;
        QVERIFY(QDir(m_scratch.path()).mkpath("art/models") && QDir(m_scratch.path()).mkpath("art/paint"));
        m_scratch.write("art/models/giant.gltf", giant.gltf("giant.bin", "../paint/skin.png"));
        m_scratch.write("art/models/giant.bin", giant.buffer());
        m_scratch.write("art/models/notes.txt", "Private");
        m_scratch.write("art/paint/skin.png", giant.texture());
        const Preset preset = readPresetFile(m_scratch.write(
            "mine.golem.json",
            R"({"base": "classic", "name": "../My Giant", "exports": ["secret/boss.gd"], "boss": {"model": "art/models/giant.gltf"}})"));
        QStringList files = packForTester(preset, {}, m_scratch.filePath("out")).files;
        files.sort();
        QCOMPARE(files, (QStringList{"How to play.txt", "model/giant.bin", "model/giant.gltf",
                                     "model/skin.png", "my-giant.golem.json"}));

        const Scratch elsewhere;
        QVERIFY(QDir(m_scratch.filePath("art")).removeRecursively() &&
                QDir().rename(m_scratch.filePath("out"), elsewhere.filePath("in")));
        const Preset received = readPresetFile(elsewhere.filePath("in/my-giant.golem.json"));
        QCOMPARE(presetHash(received), presetHash(preset));
        QVERIFY(!bytesOf(elsewhere.filePath("in/my-giant.golem.json")).contains("secret"));
        const Character model = readModelFile(linkedFile(received, "boss.model"));
        QCOMPARE(model.textures.size(), 1U);
        QCOMPARE(model.warnings, Names());

        GOLEM_CONTAINS(refusalOf([&] { packForTester(preset, {}, m_scratch.filePath("again")); }),
                       "giant.gltf");
        QVERIFY(!QFile::exists(m_scratch.filePath("again")));
    }
};

GOLEM_SUITE(PeopleTest)
#include "PeopleTest.moc"
