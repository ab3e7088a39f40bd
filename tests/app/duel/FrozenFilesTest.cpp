#include "app/common/document/UnsavedEdits.h"
#include "app/common/settings/Settings.h"
#include "app/duel/sheets/RememberedColumns.h"
#include "game/duel/formats/HitLogFile.h"
#include "game/formats/PresetFile.h"
#include "game/formats/ReplayFile.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QSettings>

using namespace golem;
using namespace golem::test;

/// Files that the program saved with custom moves, looks and the Ascent. They never change, and must always
/// open.
class FrozenFilesTest : public QObject {
    Q_OBJECT

    static QString frozen(const QString& name) { return sourceFile("tests/fixtures/custom-moves/" + name); }

private slots:
    void aPresetKeepsItsValuesAndItsHash() {
        const Preset heron = readPresetFile(frozen("heron.golem.json"));
        QCOMPARE(presetHash(heron), "8cd228154b3a8381");
        QCOMPARE(heron.number("attacks.Peck.followUps.0.chance"), 0.4);
        QVERIFY(heron.is("boss.look", "oracle") && heron.is("arena.look", "temple"));
    }

    void aReplayWithAParryAndAHealPlaysTheSame() {
        const Replay replay = readReplayFile(frozen("dancer.golem-replay"));
        const Fight fight(replay.log);
        QVERIFY(!firstDivergence(replay.digests, fight));
        QCOMPARE(fight.events().back().tick, 7942);
        for (const EventType type : {EventType::Parry, EventType::Heal})
            QCOMPARE(std::ranges::count(fight.events(), type, &Event::type), 1);
    }

    void aHitLogKeepsItsMachineAndItsTuning() {
        const HitLogFile log = readHitLog(frozen("hit-log.jsonl"));
        QCOMPARE(log.unreadLines, 0);
        const std::vector<Attempt> attempts = joinPieces(log.pieces);
        QCOMPARE(attempts.size(), 2);
        QCOMPARE(attempts[0].machine, "a839a0da0c81432dbb1e21e23b5c9b6b");
        QCOMPARE(attempts[0].presetHash, presetHash(loadPreset("jailer")));
        QCOMPARE(attempts[0].result, Result::Victory);
        QCOMPARE(attempts[1].presetHash, presetHash(loadPreset("oracle")));
        QCOMPARE(attempts[1].ticks, 11004);
    }

    void settingsKeepTheClimb() {
        const Scratch folder;
        const Settings settings(folder.write("settings.ini", bytesOf(frozen("settings.ini"))));
        QCOMPARE(settings.startNotice(), "");
        QCOMPARE(settings.records().climbed, 1);
        QVERIFY(settings.records().taught == std::set<QString>{"healing"});
        QVERIFY(settings.records().wins.at("jailer") == (Best{108.317, 0}));
    }

    void theStudioRemembersASheetsUnit() {
        const QSettings stored(frozen("studio.ini"), QSettings::IniFormat);
        for (const QString& key : stored.allKeys().filter("sheets/"))
            QSettings().setValue(key, stored.value(key));
        sheet::MoveSheet moves("Move,Startup,Recovery (f),Dmg,Weight,Next\nPeck,48,80,9,3,\n");
        sheet::SheetOptions options;
        recallColumns(moves, options);
        QCOMPARE(moves.columns[1].meaning.unit, "frames");
        QCOMPARE(moves.columns[3].meaning.field, "damage");
    }

    void unsavedEditsWithNestedListsComeBackWhole() {
        const std::vector<UnsavedEdits> drafts = readUnsavedEdits(frozen("recovery.json"));
        QCOMPARE(drafts.back().source, "/bosses/heron.golem.json");
        QCOMPARE(presetToJson(drafts.back().preset), presetToJson(loadPreset("oracle")));
    }
};

GOLEM_SUITE(FrozenFilesTest)
#include "FrozenFilesTest.moc"
