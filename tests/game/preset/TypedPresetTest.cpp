#include "game/preset/TypedPreset.h"
#include "game/core/Random.h"
#include "game/formats/PresetFile.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/ListEdits.h"
#include "game/preset/PresetJson.h"
#include "game/preset/Problems.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QRegularExpression>

using namespace golem;
using namespace golem::test;

namespace {

const QString ogre = R"(// The ogre.
{
  "$schema": "preset.schema.json",
  "base": "classic", // Keeps the slam.
  "attacks": {
    // Opens the fight.
    "club": { "kind": "sweep", "windup": 1.50 }, // Slow.
    "spit": {
      "kind": "beam" /* for now */
    }
  },
  "stages": [
    { "pattern": ["club", /* then */ "slam"] }, // Calm.
    // Angry.
    { "pattern": ["spit", "club"] }
  ],
  "boss": {"health":2e2}
}
)";

const QStringList typedFiles{
    ogre,
    R"({"base":"classic"})",
    R"({"base": "blank", "attacks.swipe.hits.0.damage": 7, /* Twice. */ "attacks.swipe.followUps": [{"attack": "swipe"}]})",
    R"({"base": "blank", "attacks": {"club": {"kind": "custom", "hits": [{"count": 2}, /* Low. */ {"shape": "ring"}]}},
        "stages": [{"order": "first", "choices": [{"attack": "club"}, {"attack": "swipe"}]}]})",
    "{\n\t\"base\": \"trial\" // Last\n}",
    R"({"base": "trial", /*a*/ "stages.1.threshold": 0.7, "attacks.beam": {"windup": 1}, "hero.dodge": {}})",
    R"({"format": "golem-breaker-preset", "version": 1, "attacks": {"a.b": {"kind": "wave"} // x
, "a": {"kind": "slam"}}, "stages": [{"pattern": ["a" // y
]}, {"pattern": ["a.b"]}, {"pattern": ["a", "a"]}, {"pattern": ["a"]}], "stages.3.colour": "#112233"})",
    R"({
  "base": "threefold",
  // More stalkers.
  "levels.0.spawners.0.weights": { "stalker": 50 }
}
)",
    R"({"$schema": "s", "base": "threefold", "enemies": {"grim": {"damage": 20}}})",
    R"({"base": "threefold", "levels.1.spawners": [{"cap": 2}, /* b */ {"weights": {"grim": 1}}], "levels.1": {"name": "x"}})",
    R"({"base": "threefold", "levels": [{"spawners": [{}]}, {"spawners": [{}, {"weights": {"stalker": 1}}]}]})",
    R"({"base":"threefold","levels":[{"spawners":[{}]}],"levels.0.spawners":[{},{"cap":2}]})",
    R"({"base":"threefold","levels":[{"spawners":[{},{},{}]}],"levels.0.spawners":[{}]})",
    "\uFEFF{ // Head\n  \"version\": 1, // v\n  \"base\": \"trial\",\n  \"derived\": {} // d\n}"};

template <typename Edit>
QString afterEdit(const QString& text, Edit edit) {
    const Preset saved = presetFromJson(text.toStdString());
    return QString::fromStdString(retyped(text.toStdString(), saved, edit(saved)));
}

QString afterSettings(const QString& text, const Names& settings) {
    return afterEdit(text, [&](const Preset& saved) { return withSettings(saved, settings); });
}

QStringList commentsIn(const QString& text) {
    static const QRegularExpression textOrComment("\"(?:\\\\.|[^\"\\\\])*\"|(//[^\n]*|/\\*.*?\\*/)");
    QStringList comments;
    for (const QRegularExpressionMatch& match : textOrComment.globalMatch(text))
        if (match.hasCaptured(1))
            comments << match.captured(1);
    comments.sort();
    return comments;
}

} // namespace

class TypedPresetTest : public QObject {
    Q_OBJECT

private slots:
    void noEditChangesNoByte() {
        for (const QString& text : typedFiles)
            if (!text.contains("derived"))
                QCOMPARE(afterSettings(text, {}), text);
    }

    void aValueChangesWhereItStands() {
        QCOMPARE(afterSettings(ogre, {"attacks.club.windup=2", "boss.health=50"}),
                 QString(ogre).replace("1.50", "2").replace("2e2", "50"));
    }

    void aNewValueIsLaidOutLikeItsNeighbours() {
        QCOMPARE(afterSettings(ogre, {"attacks.spit.width=2", "attacks.club.arc=90", "arena.radius=9"}),
                 QString(ogre)
                     .replace("1.50 }", "1.50, \"arc\": 90 }")
                     .replace("\"beam\" /* for now */", "\"beam\", /* for now */\n      \"width\": 2")
                     .replace("2e2}", "2e2},\n  \"arena\": {\n    \"radius\": 9\n  }"));
    }

    void aRenamedAttackKeepsItsComments() {
        QCOMPARE(
            afterEdit(ogre,
                      [](const Preset& saved) { return withEntryRenamed(saved, "attacks", "club", "mace"); }),
            QString(ogre).replace("club", "mace"));
    }

    void aRemovedStageTakesOnlyItsOwnComments() {
        QCOMPARE(afterEdit(ogre, [](const Preset& saved) { return withoutEntry(saved, "stages", "1"); }),
                 QString(ogre).replace(", // Calm.\n    // Angry.\n    { \"pattern\": [\"spit\", \"club\"] }",
                                       " // Calm."));
    }

    void aCommentOnABracketStaysWithTheList() {
        const QString text = "{\"base\": \"classic\", \"stages\": [ // All.\n{\"pattern\": [\"slam\"]},\n"
                             "{\"pattern\": [\"slam\", \"slam\"]}]}";
        GOLEM_CONTAINS(
            afterEdit(text, [](const Preset& saved) { return withoutEntry(saved, "stages", "0"); }),
            "[ // All.\n{");
    }

    void theCommentOfAPathGoesWithItsEntry() {
        const QString text =
            afterEdit(R"({"base": "trial", /*last*/ "stages.2.colour": "#112233"})",
                      [](const Preset& saved) { return withoutEntry(saved, "stages", "0"); });
        QVERIFY2(text.indexOf("pattern") < text.indexOf("/*last*/") &&
                     text.indexOf("/*last*/") < text.lastIndexOf("pattern"),
                 qPrintable(text));
    }

    void aNewObjectIsIndentedAsTheFileIs() {
        QCOMPARE(afterSettings("{\n\t\"base\": \"classic\"\n}", {"boss.health=5"}),
                 "{\n\t\"base\": \"classic\",\n\t\"boss\": {\n\t\t\"health\": 5\n\t}\n}");
    }

    void aTextThatCannotBeEditedKeepsItsComments() {
        const Scratch scratch;
        const Preset classic = builtInPreset("classic");
        const QString path = scratch.write("ogre.golem.json", "");
        writePresetFile(path, classic,
                        {.preset = classic, .text = R"({"base": "classic", /* Mine. */ "x": 1})"});
        QCOMPARE(bytesOf(path).toStdString(), "/* Mine. */\n" + presetToJson(classic));
    }

    void lettersThatCouldNotBeReadAreNotWrittenOver() {
        const Scratch scratch;
        const QByteArray latin1 = "{\"base\": \"classic\"} // Gr\xF6\xDF";
        const StoredPreset stored = openPreset(scratch.write("ogre.golem.json", latin1));
        GOLEM_CONTAINS(refusalOf([&] { writePresetFile(stored.source, stored.preset, stored); }),
                       "save it as UTF-8");
        QCOMPARE(bytesOf(stored.source), latin1);
    }

    void anEntryOfTheBasesListIsChangedByItsPath() {
        QCOMPARE(afterSettings(R"({"base": "threefold"})", {"levels.1.spawners.0.cap=2"}),
                 R"({"base": "threefold", "levels.1.spawners.0.cap": 2})");
    }

    void theBaseGivesWayOnlyToLoseAnAttack() {
        const QString text =
            afterEdit(ogre, [](const Preset& saved) { return withoutEntry(saved, "attacks", "slam"); });
        QVERIFY(!text.contains("\"base\""));
        GOLEM_CONTAINS(text, "\"club\": { \"kind\": \"sweep\", \"windup\": 1.50 }, // Slow.");
        QCOMPARE(presetFromJson(text.toStdString()).keys("attacks"), (Names{"club", "spit"}));
    }

    void whatTheProgramWroteStaysComplete() {
        const auto copy = [](const Preset& saved) {
            return withEntryCopied(saved, "attacks", "slam", "more");
        };
        const Preset classic = builtInPreset("classic");
        QCOMPARE(afterEdit(QString::fromStdString(presetToJson(classic)), copy).toStdString(),
                 presetToJson(copy(classic)));
    }

    void aFileKeepsItsEncodingAndLineEnds() {
        const Scratch scratch;
        const QByteArrayList before = asEditorsSaveIt(ogre.toUtf8());
        const QByteArrayList after = asEditorsSaveIt(QString(ogre).replace("2e2", "7").toUtf8());
        for (qsizetype way = 0; way < before.size(); ++way) {
            const StoredPreset stored = openPreset(scratch.write("ogre.golem.json", before[way]));
            const StoredPreset written =
                writePresetFile(stored.source, withSettings(stored.preset, {"boss.health=7"}), stored);
            const bool oldMac = !before[way].contains('\n');
            QCOMPARE(bytesOf(stored.source), after[oldMac ? 0 : way]);
            QCOMPARE(written.digest, digestOfPresetFile(stored.source));
        }
    }

    /// GOLEM_SEEDS runs more.
    void theSavedTextAlwaysReadsBackAsTheDocument() {
        const int seeds = std::max(qEnvironmentVariableIntValue("GOLEM_SEEDS"), 240);
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed, Random::Stream::Cosmetic);
            std::string text = typedFiles[seed % typedFiles.size()].toStdString();
            Preset saved = presetFromJson(text);
            for (int save = 0; save < 3; ++save) {
                Preset edited = saved;
                bool removed = false;
                for (int edits = 1 + random.below(5); edits > 0; --edits)
                    if (const Preset next = editedAtRandom(random, edited, removed); problemsIn(next).empty())
                        edited = next;
                const QString before = QString::fromStdString(text);
                QString fault = refusalOf([&] {
                    try {
                        text = retyped(text, saved, edited);
                    } catch (const std::logic_error& error) {
                        throw BadInput(error.what());
                    }
                    const Preset read = presetFromJson(text);
                    if (read.allSlots().size() != edited.allSlots().size() ||
                        read.keys("attacks") != edited.keys("attacks") ||
                        !slotsThatDiffer(edited, read).empty())
                        throw BadInput("it reads as another preset");
                });
                if (!removed && commentsIn(QString::fromStdString(text)) != commentsIn(before))
                    fault = "a comment was lost";
                QVERIFY2(
                    fault == "accepted",
                    qPrintable(QString("Seed %1: %2\n%3\n%4").arg(seed).arg(fault, before, text.c_str())));
                saved = edited;
            }
        }
    }
};

GOLEM_SUITE(TypedPresetTest)
#include "TypedPresetTest.moc"
