#include "app/common/document/Document.h"
#include "app/common/document/Recovery.h"
#include "app/duel/looks/DocumentLook.h"
#include "app/duel/looks/Guesses.h"
#include "app/duel/looks/LookEdits.h"
#include "app/duel/scene/fighters/ClipMotion.h"
#include "app/play/AidWatch.h"
#include "app/play/scene/rigs/Box.h"
#include "game/duel/analysis/HitLog.h"
#include "game/duel/players/ScriptedHero.h"
#include "game/formats/LinkedFiles.h"
#include "game/formats/ReplayFile.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Scratch.h"
#include "tests/support/StickGiant.h"
#include "tests/support/Suites.h"

#include <QProcess>
#include <QSignalSpy>

using namespace golem;
using namespace golem::test;

namespace {

/// A document whose boss is the stick giant.
struct Giant {
    explicit Giant(const char* base = "classic")
        : document(Origin(openPreset(
              scratch.write("boss.golem.json", QByteArray(R"({"base": "?"})").replace("?", base))))) {
        look.choose(file);
        QTRY_VERIFY_WITH_TIMEOUT(look.skeleton(), 30'000);
    }

    std::string text(const std::string& path) const {
        return std::get<std::string>(document.preset().at(path));
    }
    const Character& character() const { return look.skeleton()->character(); }

    art::Box boxOf(const std::vector<art::ClipSample>& samples) const {
        const art::JointFrames joints = look.fit().applied(look.skeleton()->pose(samples));
        art::Box box;
        for (const Character::Vertex& vertex : character().parts.back().vertices)
            box.add(art::skinnedPoint(vertex, joints));
        return box;
    }

    std::vector<art::ClipSample> clipsAt(const FightRunner& runner) const {
        return art::clipsAt(FightFrame(runner), look.plan(), character(), look.fit().height);
    }

    Scratch scratch;
    QString file = scratch.write("stick_giant.glb", StickGiant().glb());
    Document document;
    DocumentLook& look = DocumentLook::of(document);
};

Character withClips(const Names& names) {
    Character character;
    for (const std::string& name : names)
        character.clips.push_back({name, name.ends_with("Pose") ? 0.0 : 1.0});
    return character;
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void aChosenModelIsOneStepWithItsGuessesStored() {
        Giant giant;
        QCOMPARE(giant.text("boss.model"), "stick_giant.glb");
        QCOMPARE(giant.text("boss.title"), "STICK GIANT");
        QCOMPARE((Names{giant.text("boss.clips.idle"), giant.text("boss.clips.walk"),
                        giant.text("boss.clips.hurt"), giant.text("boss.clips.death"),
                        giant.text("attacks.slam.clip")}),
                 (Names{"Rig|Idle", "Walking", "HitReact", "Death", "Attack_Chop"}));
        QVERIFY(giant.document.preset().at("boss.hiddenParts") == Value(Names{"Mug"}));
        QCOMPARE(giant.document.preset().number("attacks.slam.clipMarks.strike"), 0.6);
        QCOMPARE(giant.document.preset().number("attacks.slam.clipMarks.recover"), 1.0);
        giant.document.undoStack().undo();
        QCOMPARE(giant.document.preset(), builtInPreset("classic"));
        QVERIFY(!giant.look.skeleton());
    }

    void clipsAreGuessedFromTheirNames() {
        const Character rich = withClips({"Jump_Idle", "Death_Pose", "Block_Hit", "2H_Idle", "idle",
                                          "HeavyAttackHit", "Armature|GetHit", "Running_Strafe", "RUN", "die",
                                          "Melee_Chop", "Melee_Slice", "FireBreath", "TailWhip"});
        const auto role = [&](Role which) {
            return guessClip(rich, which) < 0 ? "" : rich.clips[guessClip(rich, which)].name;
        };
        QCOMPARE((Names{role(Role::Idle), role(Role::Walk), role(Role::Hurt), role(Role::Stagger),
                        role(Role::Death)}),
                 (Names{"idle", "RUN", "Armature|GetHit", "", "die"}));
        const auto attack = [&](const char* name, duel::Pose pose) {
            return rich.clips.at(guessClip(rich, {name, pose}, {})).name;
        };
        QCOMPARE(attack("crush", duel::Pose::Overhead), "Melee_Chop");
        QCOMPARE(attack("crush", duel::Pose::Swing), "Melee_Slice");
        QCOMPARE(attack("ray", duel::Pose::Aim), "FireBreath");
        QCOMPARE(attack("whip", duel::Pose::Overhead), "TailWhip");
        QCOMPARE(guessClip(withClips({"Survey", "Walk", "Run"}), {"slam"}, {}), -1);
        QCOMPARE(guessClip(withClips({"Take 001"}), Role::Idle), 0);
    }

    void theWayItFacesIsGuessedFromItsLeftAndRight() {
        Character character = Giant().character();
        const auto named = [&](const char* name) {
            std::ranges::find(character.nodes, -0.4F, [](const Character::Node& node) {
                return node.position[0];
            })->name = name;
            return guessFacing(art::Skeleton(character));
        };
        QCOMPARE(named("Arm"), 0.0);
        QCOMPARE(named("arm.R"), 0.0);
        QCOMPARE(named("rig:LeftArm"), 180.0);
    }

    void aSmallPartThatNoClipMovesFollowsTheBody() {
        Character character = Giant().character();
        character.nodes.push_back({.name = "Eye", .parent = 0, .position{0.25F, 1.95F, 0.1F}});
        Character::Part eye = character.parts.front();
        character.joints.push_back(
            {int(character.nodes.size()) - 1, character.joints[eye.vertices[0].joints[0]].fromMesh});
        for (Character::Vertex& vertex : eye.vertices)
            vertex.joints[0] = std::uint16_t(character.joints.size() - 1);
        character.parts.push_back(eye);
        const art::Skeleton skeleton(character);
        QCOMPARE_GT(art::skinnedPoint(eye.vertices[0], skeleton.pose({0, 0})).y(), 1.8F);
        QCOMPARE_LT(art::skinnedPoint(eye.vertices[0], skeleton.pose({character.clipNamed("Death"), 1})).y(),
                    1.4F);
    }

    void itStandsOnTheFloorAtItsHeightWhateverItsClipTravels() {
        Giant giant;
        const auto near = [](double one, double other) { return std::abs(one - other) < 0.05; };
        const art::Box idle = giant.boxOf({{0, 0}});
        QVERIFY(near(idle.low.y(), 0) && near(idle.high.y(), 6));
        for (const double seconds : {0.25, 0.75, 1.0}) { // It would have gone nine units.
            const art::Box walking = giant.boxOf({{giant.character().clipNamed("Walking"), seconds}});
            QVERIFY(walking.low.z() > -2 && walking.high.z() < 2);
        }
        giant.document.set("boss.bodyRadius", 0.9);
        QVERIFY(near(giant.boxOf({{0, 0}}).high.y(), 3));
        giant.document.set("boss.height", 10.0);
        QVERIFY(near(giant.boxOf({{0, 0}}).high.y(), 10));
    }

    void theMarksAreShownAsThePhasesEndHoweverTheyAreTimed() {
        Giant giant;
        giant.document.set("attacks.slam.clipMarks.strike", 0.8);
        for (const double windup : {2.2, 0.3}) {
            giant.document.set("attacks.slam.windup", windup);
            giant.document.set("attacks.slam.strike", windup / 2);
            FightRunner runner(giant.document.playable());
            runner.review(FightLog{.revisions = {{0, runner.preset()}}, .inputs = std::vector<Input>(900)});
            const auto shownAt = [&](double seconds) {
                runner.seek(toTicks(seconds) + 1);
                const auto samples = giant.clipsAt(runner);
                return std::ranges::find(samples, giant.character().clipNamed("Attack_Chop"),
                                         &art::ClipSample::clip)
                    ->seconds;
            };
            for (const auto& [fight, clip] :
                 {std::pair(windup / 2, 0.4), {windup, 0.8}, {1.5 * windup, 1.0}, {1.5 * windup + 0.75, 1.3}})
                QVERIFY2(std::abs(shownAt(fight) - clip) < 0.005,
                         qPrintable(QString::number(shownAt(fight))));
        }
    }

    void clipsBlendWithoutAJump() {
        const Giant giant("trial");
        FightRunner runner(giant.document.playable());
        runner.review(demoFight(runner.preset()));
        art::Box before = giant.boxOf(giant.clipsAt(runner));
        while (runner.fight().position() < toTicks(40)) {
            runner.stepForward();
            const art::Box box = giant.boxOf(giant.clipsAt(runner));
            QVERIFY2((box.high - before.high).length() + (box.low - before.low).length() < 0.9,
                     QByteArray::number(runner.fight().position()));
            before = box;
        }
    }

    void withNoClipTheWholeBodyActs() {
        Giant giant;
        giant.document.set("attacks.slam.clip", std::string("Absent"));
        FightRunner runner(giant.document.playable());
        runner.review(demoFight(runner.preset()));
        const auto bowAt = [&](double seconds) {
            runner.seek(toTicks(seconds));
            return art::swayAt(FightFrame(runner), giant.look.plan()).degrees.x();
        };
        QVERIFY(bowAt(2.1) < -15);
        QVERIFY(bowAt(2.89) > 10);
    }

    void takenTimingsPlayTheClipAtItsOwnSpeed() {
        const Giant giant("trial");
        QCOMPARE(giant.look.plan().of("slam").marks[0], 1.0); // The arm is down as the wave sets off.
        for (const Preset& preset :
             {giant.document.preset(),
              withSettings(giant.document.preset(),
                           {"attacks.beam.repeats=2", "attacks.beam.repeatInterval=0.1"})}) {
            const AttackClip played = giant.look.plan().of("beam");
            const auto lengths = phaseLengths(withTimingsFromClip(preset, "beam", played), "beam");
            for (std::size_t part = 0; part < lengths.size(); ++part)
                QCOMPARE(playbackRate(played, part, lengths[part]), "1.00× speed");
        }
    }

    void aLookNeverChangesAResult() {
        Giant giant("trial");
        giant.document.set("boss.height", 25.0);
        QCOMPARE(presetHash(giant.document.preset()), presetHash(builtInPreset("trial")));
        writePresetFile(giant.scratch.filePath("look.golem.json"), giant.document.preset());
        const auto output = [&](const QString& command, const QString& preset) {
            QProcess cli;
            cli.start(program("golem-cli"), command.arg(preset).split(' '));
            return cli.waitForFinished(-1) ? cli.readAllStandardOutput() : QByteArray();
        };
        for (const char* command : {"run %1 --player regular", "playtest %1 --fights 20 --json",
                                    "check %1 --json", "export %1 --format csv"}) {
            const QByteArray plain = output(command, "trial");
            QVERIFY2(plain.size() > 20, command);
            QCOMPARE(output(command, giant.scratch.filePath("look.golem.json")), plain);
        }
    }

    void theLinkHoldsWhereverThePresetIsWritten() {
        Giant giant;
        QVERIFY(QDir(giant.scratch.path()).mkpath("other/deeper"));
        giant.document.set("boss.health", 5.0);
        const QString copy = giant.scratch.filePath("other/deeper/copy.golem.json");
        giant.document.markSaved(
            writePresetFile(copy, giant.document.preset(),
                            {.preset = giant.document.saved(), .text = giant.document.origin().text}));
        GOLEM_CONTAINS(bytesOf(copy), "\"../../stick_giant.glb\"");
        QCOMPARE(linkedFile(readPresetFile(copy), "boss.model"), giant.file);
        giant.document.undoStack().undo();
        QCOMPARE(giant.text("boss.model"), "../../stick_giant.glb");
        giant.document.undoStack().redo();
        QVERIFY(!giant.document.modified());

        const QString replay = giant.scratch.filePath("other/fight.golem-replay");
        writeReplayFile(replay, Fight(FightLog::of(giant.document.playable())));
        QVERIFY(!bytesOf(replay).contains(giant.scratch.path().toUtf8()));
        QCOMPARE(linkedFile(readReplayFile(replay).log.revisions.front().preset, "boss.model"), giant.file);
    }

    void theLinkHoldsThroughACrash() {
        Giant giant;
        {
            const Recovery recovery(giant.document);
            giant.document.set("boss.health", 5.0);
        }
        Document restored(builtInPreset("classic"));
        QVERIFY(Recovery(restored).restore(Orphan::claim()->read()));
        QCOMPARE(restored.preset(), giant.document.preset());
        QCOMPARE(linkedFile(restored.preset(), "boss.model"), giant.file);
    }

    void theFileIsReadAgainWhenItChanges() {
        Giant giant;
        const QSignalSpy notices(&giant.look, &DocumentLook::notice);
        giant.scratch.write("stick_giant.glb", "glTF");
        QTRY_COMPARE_WITH_TIMEOUT(notices.size(), 1, 30'000);
        GOLEM_CONTAINS(notices[0][0].toString(), "stick_giant.glb: is cut short");
        QVERIFY(!giant.look.skeleton());
        QCOMPARE(giant.text("boss.model"), "stick_giant.glb");

        QVERIFY(QFile::remove(giant.file) &&
                QFile::rename(giant.scratch.write("new", StickGiant(Qt::red).glb()), giant.file));
        QTRY_VERIFY_WITH_TIMEOUT(giant.look.skeleton(), 30'000);
        QCOMPARE(giant.character().textures.at(0).rgba.at(0), 255);
    }

    void filesThatComeLaterAreTakenUp() {
        const Scratch scratch;
        const StickGiant giant;
        const auto model =
            WatchedModel::of(scratch.write("giant.gltf", giant.gltf("giant.bin", "C:/art/skin.png")));
        QTRY_VERIFY_WITH_TIMEOUT(model->problem().contains("giant.bin"), 30'000);
        scratch.write("giant.bin", giant.buffer());
        QTRY_VERIFY_WITH_TIMEOUT(model->skeleton(), 30'000);
        QVERIFY(model->skeleton()->character().textures.empty() && QDir(scratch.path()).mkdir("textures"));
        scratch.write("textures/skin.png", giant.texture());
        QTRY_VERIFY_WITH_TIMEOUT(model->skeleton() && !model->skeleton()->character().textures.empty(),
                                 30'000);
    }

    void aReplayOfMyPresetNamesMyModelInMyWords() {
        Giant giant;
        giant.document.set("boss.model", std::string("./stick_giant.glb"));
        QCOMPARE(relinkedLike(relinked(giant.document.preset(), "/"), giant.document.preset()),
                 giant.document.preset());
    }

    void theRecoveryIsStretchedOverALongerOpening() {
        Giant giant;
        giant.document.set("attacks.slam.opening", 3.0);
        giant.document.set("hero.startDistance", 12.0);
        FightRunner runner(giant.document.playable());
        runner.review(FightLog{.revisions = {{0, runner.preset()}}, .inputs = std::vector<Input>(900)});
        runner.seek(toTicks(2.2 + 0.7 + 1.5) + 1);
        QVERIFY(std::abs(giant.clipsAt(runner).front().seconds - 1.3) < 0.005);
    }

    void aLookIsNoAid() {
        FightRunner runner(builtInPreset("classic"));
        AidWatch aids;
        runner.start();
        runner.stepForward();
        runner.setPaused(false);
        for (const char* setting : {"boss.title=OGRE", "boss.health=5"}) {
            QVERIFY(!aids.aided());
            runner.setPreset(withSettings(runner.preset(), {setting}));
            aids.observe(runner);
        }
        QVERIFY(aids.aided());
    }

    void aPresetWithNoLooksIsWrittenWithoutThem() {
        Giant giant;
        QVERIFY(presetToJson(builtInPreset("classic")).find("title") == std::string::npos);
        giant.document.set("boss.model", Null());
        QCOMPARE(presetFromJson(presetToJson(giant.document.preset())), giant.document.preset());
        QCOMPARE(withSettings(builtInPreset("classic"), {"boss.model=a.glb", "boss.model=null"}),
                 builtInPreset("classic"));
    }
};

GOLEM_SUITE(LooksTest)
#include "LooksTest.moc"
