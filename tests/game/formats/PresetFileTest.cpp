#include "game/formats/PresetFile.h"
#include "game/duel/fields/Compile.h"
#include "game/formats/FieldReference.h"
#include "game/formats/exports/Export.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/Problems.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace golem;
using namespace golem::test;

namespace {

QByteArray classicWith(const QByteArray& members) {
    return R"({"base": "classic", )" + members + '}';
}

/// `count` copies of `item` with commas between, each with its number in place of "NN".
QByteArray numbered(const QByteArray& item, int count) {
    QByteArrayList items;
    for (int number = 0; number < count; ++number)
        items << QByteArray(item).replace("NN", QByteArray::number(number));
    return items.join(',');
}

QByteArray withAttacks(int count) {
    return classicWith(R"("attacks": {)" + numbered(R"("aNN": {"kind": "beam"})", count - 1) + '}');
}

QByteArray withStages(int count) {
    return classicWith(R"("stages": [)" + numbered(R"({"pattern": ["slam"]})", count) + ']');
}

QByteArray withPattern(int length) {
    return classicWith(R"("stages": [{"pattern": [)" + numbered(R"("slam")", length) + "]}]");
}

QByteArray nested(int depth) {
    return classicWith(R"("derived": )" + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']'));
}

QByteArray ofSize(int bytes) {
    return QByteArray(R"({"base": "classic"})").leftJustified(bytes);
}

} // namespace

class PresetFileTest : public QObject {
    Q_OBJECT

    Preset read(const QByteArray& bytes) { return readPresetFile(m_scratch.write("boss.golem.json", bytes)); }

    Scratch m_scratch;

private slots:
    void builtInsHoldEveryFieldThatTheyUse() {
        for (const std::string& name : allBuiltInNames()) {
            const QString saved = m_scratch.filePath("saved.golem.json");
            writePresetFile(saved, builtInPreset(name));
            const QString shipped =
                sourceFile(QString::fromStdString("assets/presets/" + name + ".golem.json"));
            QCOMPARE(QJsonDocument::fromJson(bytesOf(saved)), QJsonDocument::fromJson(bytesOf(shipped)));
            QVERIFY(readPresetFile(saved) == builtInPreset(name));
        }
    }

    void readsTheSameHoweverItWasSaved() {
        const QByteArray text =
            "{\n  // Slower.\n  \"base\": \"classic\", /* mine */\n  \"name\": \"Café\",\n"
            "  \"attacks\": {\"slam\": {\"windup\": 2.50}}\n}\n";
        const Preset expected = loadPreset("classic", {"name=Café", "attacks.slam.windup=2.5"});
        for (const QByteArray& saved : asEditorsSaveIt(text))
            QVERIFY2(read(saved) == expected, saved.toHex());
    }

    void objectsMergeListsReplaceAndNullIsAValue() {
        const Preset preset =
            read(R"({"base": "trial", "attacks": {"beam": {"damage": 5}}, "escalation": {"finisher": null},
                                       "stages": [{"pattern": ["beam"]}, {"pattern": ["rocks"]}]})");
        QCOMPARE(preset.number("attacks.beam.damage"), 5);
        QCOMPARE(preset.number("attacks.beam.windup"), 0.55);
        QCOMPARE(preset.count("stages"), 2);
        QVERIFY(preset.at("stages.0.pattern") == Value(Names{"beam"}));
        QCOMPARE(duel::compile(preset).escalation.finisher, noAttack);
    }

    void stagesWithoutThresholdsAreEvenlySpaced() {
        const Preset preset = read(withStages(3));
        QCOMPARE(preset.number("stages.1.threshold"), 0.66);
        QCOMPARE(preset.number("stages.2.threshold"), 0.33);
    }

    void aFaultIsNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        row(classicWith(R"("boss": {"stagger": "2,2"})"),
            R"(boss.stagger: must be a number, not the text "2,2"; write it)");
        row(classicWith(R"("boss": {"stagger": 2,2})"), "write decimals with a point");
        row(classicWith(R"("boss": {"stager": 2})"),
            "boss.stager: is not a field; did you mean boss.stagger?");
        row(classicWith(R"("attacks": {"slma": {"windup": 1}})"), "needs a kind; did you mean slam?");
        row("{\"base\": \"classic\",\r\n\"name\": \"x\",\r\n}", "line 3, column 1: a trailing comma");
        row(classicWith(R"("version": 2)"), "version: is 2, from a newer Golem Breaker");
        row(classicWith(R"("boss": {"gap": 1, "gap": 2})"), "boss.gap: appears twice");
        row(classicWith(R"("boss": {"gap": 60.01})"), "boss.gap: must be from 0 to 60 s, not 60.01");
        row(classicWith(R"("boss": {"gap": -0.01})"), "boss.gap: must be from 0 to 60 s, not -0.01");
        row(classicWith(R"("boss": {"gap": 1e999})"), "this number is too large");
        row(classicWith(R"("boss": {"gap": null})"), "boss.gap: must be a number");
        row(classicWith(R"("boss": 3)"), "boss: must be an object");
        row(classicWith(R"("stages": [])"), "stages: must hold at least one stage");
        row(classicWith(R"("stages": [{"pattern": ["kick"]}])"),
            R"(stages.0.pattern: there is no attack named "kick")");
        row(R"({"base": "trial", "stages.2.threshold": 0.7})", "stages.2.threshold: must not be higher");
        row(classicWith("\"name\": \"Caf\xE9\""),
            "name: holds a letter that could not be read; save the file as UTF-8");
        row("{“base”: “classic”}", "straight double quotes");
        row(R"({"base": "Classic"})",
            R"(base: must be classic, trial, warden, duellist, colossus, jailer, oracle, dancer, titan, threefold or blank, not "Classic")");
        row(R"({"name": "my-package"})", "this does not look like a preset");
        row(R"({"base": "classic")", "the text ends too early");
        row(classicWith(R"("name": "x")") + '\0' + "more", "is damaged, or is not text");
        row("", "there is nothing to read");
        row(withAttacks(65), "limit of 64 attacks");
        row(withStages(17), "limit of 16 stages");
        row(withPattern(65), "limit of 64 attacks a pattern");
        row(nested(33), "limit of 32");
        row(nested(400000), "nesting is deeper");
        row('{' + numbered(R"("kNN": 0)", 60000) + '}', "limit of 256 keys");
        row(ofSize((1 << 20) + 1), "limit of 1 MiB");
    }

    void aFaultIsNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const QString refusal = refusalOf([&] { read(text); });
        GOLEM_CONTAINS(refusal, message);
        GOLEM_CONTAINS(refusal, "boss.golem.json: ");
    }

    void everyLimitItselfIsAccepted() {
        for (const QByteArray& text :
             {withAttacks(64), withStages(16), withPattern(64), nested(32), ofSize(1 << 20)})
            QCOMPARE(refusalOf([&] { read(text); }), "accepted");
        QCOMPARE(refusalOf([] {
                     loadPreset("classic", {"boss.gap=60", "hero.health=1", "boss.health=1000000",
                                            "hero.moveSpeed=100"});
                 }),
                 "accepted");
    }

    void aSettingIsJsonOrElseText() {
        const QString file =
            m_scratch.write("odd.json", classicWith(R"("attacks": {"a=b.c": {"kind": "beam"}})"));
        const Preset preset = loadPreset(file, {"name=12", "hero.dodge.cooldownFrom=press",
                                                "attacks.a=b.c.width=3", R"(stages.0.pattern=["a=b.c"])"});
        QVERIFY(preset.is("name", "12"));
        QVERIFY(preset.is("hero.dodge.cooldownFrom", "press"));
        QCOMPARE(duel::compile(preset).attacks.back().firstHit().width, 3);
        GOLEM_CONTAINS(refusalOf([] { loadPreset("classic", {"hero.health"}); }),
                       "must have the form PATH=VALUE");
        GOLEM_CONTAINS(refusalOf([] { loadPreset("classic", {"stages.1.pattern=[]"}); }),
                       "--set stages.1.pattern: is not a field");
    }

    void aSaveThatFailsSaysWhy() {
        const auto refusalToSave = [](const QString& path) {
            return refusalOf([&] { writePresetFile(path, builtInPreset("classic")); });
        };
        GOLEM_CONTAINS(refusalToSave(m_scratch.filePath("missing/boss.golem.json")),
                       "boss.golem.json: cannot be written");
        GOLEM_CONTAINS(refusalToSave(m_scratch.path()), "not an ordinary file");
    }

    void theExportGivesTimingsInSecondsTicksAndFrames() {
        const auto derived = [](const char* name, const Names& settings, const char* list) {
            const std::string text = exportJson(loadPreset(name, settings));
            return QJsonDocument::fromJson(QByteArray::fromStdString(text))["derived"][list].toArray();
        };
        QVERIFY(derived("classic", {"frameRate=30"}, "timings")
                    .contains(QJsonObject{
                        {"path", "attacks.slam.windup"}, {"seconds", 2.2}, {"ticks", 264}, {"frames", 66}}));
        QVERIFY(derived("classic", {}, "windows")
                    .contains(
                        QJsonObject{{"id", "dodgePeriod"}, {"seconds", 1}, {"ticks", 120}, {"frames", 60}}));
        QVERIFY(derived("trial", {}, "windows")
                    .contains(QJsonObject{
                        {"id", "gap"}, {"stage", 2}, {"seconds", 0.4}, {"ticks", 48}, {"frames", 24}}));
    }

    void theFieldReferenceIsCurrent() {
        QVERIFY2(bytesOf(sourceFile("docs/fields.md")).toStdString() == fieldReference(),
                 "Run: build/bin/golem-cli fields > docs/fields.md");
    }
};

GOLEM_SUITE(PresetFileTest)
#include "PresetFileTest.moc"
