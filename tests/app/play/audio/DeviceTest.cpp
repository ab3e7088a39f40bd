#include "app/play/audio/Audio.h"
#include "app/threefold/ThreefoldSounds.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/rules/World.h"
#include "tests/support/Frames.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <set>

using namespace golem;
using sound::toFrames;

namespace {

constexpr int patience = 120'000; // Milliseconds.

/// What SDL's disk driver writes. Time here is the sound's own, so a slow machine changes nothing.
class Tape {
public:
    Tape() {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", m_path.toLocal8Bit());
        qputenv("SDL_DISKAUDIODELAY", "3");
    }

    /// The device cannot be opened until it is plugged in again.
    void unplug() const { QVERIFY(QDir(m_folder.path()).removeRecursively()); }
    void plugIn() const { QVERIFY(QDir().mkdir(m_folder.path())); }

    qint64 frames() const { return QFileInfo(m_path).size() / frameBytes; }

    /// Waits for it if need be.
    sound::Stereo from(qint64 frame, double seconds) const {
        QFile file(m_path);
        if (!QTest::qWaitFor([&] { return frames() >= frame + toFrames(seconds); }, patience) ||
            !file.open(QIODevice::ReadOnly) || !file.seek(frame * frameBytes))
            qFatal("The disk driver wrote nothing");
        sound::Stereo samples(std::size_t(2) * toFrames(seconds));
        file.read(reinterpret_cast<char*>(samples.data()), toFrames(seconds) * frameBytes);
        return samples;
    }

    sound::Stereo next(double seconds) const { return from(frames(), seconds); }

private:
    static constexpr qint64 frameBytes = 2 * sizeof(float);

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("sound.raw");
};

float peakOf(const sound::Stereo& samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

Preset crowdedThreefold() {
    Names settings{"levels.0.length=30"};
    for (const std::string spawner : {"0", "1", "2"})
        for (const char* setting :
             {".cap=12", ".interval=0.1", R"(.weights={"wanderer":1,"stalker":1,"grim":1})"})
            settings.push_back("levels.0.spawners." + spawner + setting);
    return withSettings(builtInPreset("threefold"), settings);
}

struct Game {
    Preset preset = builtInPreset("classic");
    Tape tape;
    FightRunner runner{preset};
    test::Frames frames{runner};
    Audio audio{runner};
    bool ready = QTest::qWaitFor([this] { return audio.ready(); }, patience);

    bool fallsSilent() const {
        return QTest::qWaitFor([this] { return peakOf(tape.next(1)) == 0; }, patience);
    }
};

} // namespace

class DeviceTest : public QObject {
    Q_OBJECT

private slots:
    void theSlamIsHeardWhenItLands() {
        Game game;
        QVERIFY(game.ready);
        game.runner.start();
        game.frames.playTo(348);
        game.tape.next(1);
        QVERIFY(peakOf(game.tape.next(0.5)) < 0.7F);

        const qint64 before = game.tape.frames();
        game.frames.playTo(349);
        const double secondsTaken = double(game.tape.frames() - before) / sound::sampleRate;
        QVERIFY(peakOf(game.tape.from(before, secondsTaken + 0.12)) > 0.75F);
    }

    void nothingClipsWithEverythingAtOnce() {
        const Tape tape;
        Mixer mixer;
        QTRY_VERIFY_WITH_TIMEOUT(mixer.ready(), patience);
        const qint64 start = tape.frames();
        mixer.setAmbience({4, {sound::Timbre::RocksWindup, 1}, {sound::Timbre::BeamBurning, 0}});
        for (int effect = 0; effect < sound::effectCount; ++effect)
            mixer.play(sound::Effect(effect));
        tape.next(1);
        for (int copy = 0; copy < 50; ++copy)
            mixer.play(sound::Effect::Slam);
        const sound::Stereo heard = tape.from(start, double(tape.frames() - start) / sound::sampleRate + 2);
        QVERIFY(peakOf(heard) > 0.8F && peakOf(heard) < 0.9F);
        // A mix that had been cut off and then turned down would lie flat at its peak.
        const auto flat = [](float one, float next) { return std::abs(one) > 0.8F && one == next; };
        int flats = 0;
        for (std::size_t at = 4; at < heard.size(); ++at)
            flats += flat(heard[at], heard[at - 2]) && flat(heard[at], heard[at - 4]) ? 1 : 0;
        QCOMPARE(flats, 0);
    }

    void aCrowdOfThirtyNeverClips() {
        Game game{crowdedThreefold()};
        game.runner.setInvincible(true);
        game.runner.start();
        const qint64 start = game.tape.frames();
        int blows = 0;
        connect(&game.runner, &FightRunner::happened,
                [&](const Event& event) { blows += event.type == EventType::HeroHit ? 1 : 0; });
        // In step with the sound, a tenth of a second at a time.
        while (blows < 30 && game.runner.fight().position() < toTicks(60)) {
            game.frames.playTo(game.runner.fight().position() + toTicks(0.1));
            game.tape.next(0.05);
        }
        QVERIFY(blows >= 30);
        QVERIFY(threefold::worldOf(game.runner.fight()).enemies.size() >= 30);
        const sound::Stereo heard =
            game.tape.from(start, double(game.tape.frames() - start) / sound::sampleRate);
        QVERIFY(peakOf(heard) > 0.4F && peakOf(heard) < 0.9F);
        game.runner.setPaused(true);
        QVERIFY(game.fallsSilent());
    }

    void aCrowdsSoundComesFromItsSideAndOnlySoManyRing() {
        const Tape tape;
        Mixer mixer;
        mixer.setAmbience({.tune = sound::Tune::City});
        QTRY_VERIFY_WITH_TIMEOUT(mixer.ready(), patience);
        const auto peakOfCopies = [&](int copies, float side, std::size_t ear) {
            const qint64 start = tape.frames();
            for (int copy = 0; copy < copies; ++copy)
                mixer.play(sound::Effect::GrimDeath, side);
            const sound::Stereo both =
                tape.from(start, double(tape.frames() - start) / sound::sampleRate + 2.2);
            float peak = 0;
            for (std::size_t at = ear; at < both.size(); at += 2)
                peak = std::max(peak, std::abs(both[at]));
            return peak;
        };
        QVERIFY(peakOfCopies(1, 0.7F, 1) > 0.35F);
        QVERIFY(peakOfCopies(1, 0.7F, 0) < 0.15F);
        QVERIFY(peakOfCopies(30, 0.7F, 0) < 0.3F);
    }

    void eachLevelHasItsOwnMusic() {
        Game game{builtInPreset("threefold")};
        game.audio.setVolumes({.effects = 0});
        std::set<sound::Tune> tunes;
        for (int level = 0; level < 3; ++level) {
            game.runner.start(threefold::startAt({.level = level}));
            game.runner.setPaused(true);
            QVERIFY(game.fallsSilent());
            QTRY_VERIFY_WITH_TIMEOUT(game.audio.ready(), patience);
            game.runner.setPaused(false);
            QVERIFY(peakOf(game.tape.next(1.5)) > 0.05F);
            tunes.insert(ThreefoldSounds().ambience(game.runner).tune);
        }
        QCOMPARE(tunes, (std::set{sound::Tune::City, sound::Tune::Desert, sound::Tune::Home}));
    }

    void aPauseIsSilentButItsMenuIsHeard() {
        Game game;
        game.runner.start();
        game.frames.playTo(200);
        QVERIFY(peakOf(game.tape.next(0.5)) > 0.1F);
        game.runner.setPaused(true);
        QVERIFY(game.fallsSilent());
        game.runner.seek(100);
        QCOMPARE(peakOf(game.tape.next(0.3)), 0.0F);

        const qint64 before = game.tape.frames();
        game.audio.menuConfirmed();
        QVERIFY(peakOf(game.tape.from(before, 3)) > 0.2F);
        game.runner.setPaused(false);
        QVERIFY(peakOf(game.tape.next(0.5)) > 0.1F);
    }

    void theArenaFallsSilentOnDefeat() {
        Game game;
        game.runner.start();
        game.frames.playToEnd();
        QVERIFY(game.fallsSilent());
    }

    void eachVolumeSilencesItsOwn_data() {
        QTest::addColumn<double>("master");
        QTest::addColumn<double>("music");
        QTest::addColumn<double>("effects");
        QTest::addColumn<float>("least");
        QTest::addColumn<float>("most");
        QTest::newRow("no master") << 0.0 << 1.0 << 1.0 << 0.0F << 0.0F;
        QTest::newRow("neither") << 1.0 << 0.0 << 0.0 << 0.0F << 0.0F;
        QTest::newRow("music alone") << 1.0 << 1.0 << 0.0 << 0.02F << 0.17F;
        QTest::newRow("effects alone") << 1.0 << 0.0 << 1.0 << 0.25F << 0.27F;
        QTest::newRow("half master") << 0.5 << 0.0 << 1.0 << 0.06F << 0.07F;
    }

    void eachVolumeSilencesItsOwn() {
        QFETCH(double, master);
        QFETCH(double, music);
        QFETCH(double, effects);
        QFETCH(float, least);
        QFETCH(float, most);
        Game game;
        game.audio.setVolumes({master, music, effects});
        game.tape.next(0.5);
        const qint64 before = game.tape.frames();
        game.audio.menuConfirmed();
        const float peak =
            peakOf(game.tape.from(before, double(game.tape.frames() - before) / sound::sampleRate + 1));
        QVERIFY2(peak >= least && peak <= most, qPrintable(QString::number(peak)));
    }

    void withNoDeviceTheGameIsSilentAndPlays() {
        qputenv("SDL_AUDIODRIVER", "none");
        FightRunner runner(builtInPreset("classic"));
        Audio audio(runner);
        audio.setVolumes({});
        audio.menuMoved();
        runner.start();
        test::Frames(runner).playToEnd();
        runner.setPaused(true);
        QVERIFY(!audio.ready());
        QCOMPARE(runner.fight().result(), Result::Defeat);
    }

    void theSoundGoesOnAfterItsDeviceIsLost() {
        Game game;
        game.audio.setVolumes({.music = 0});
        for (int loss = 0; loss < 2; ++loss) {
            game.tape.unplug();
            {
                const test::FullDisk full(0); // SDL takes a failed write for a lost device.
                std::ignore = QTest::qWaitFor([&] { return !game.audio.ready(); }, patience);
            }
            QVERIFY(!game.audio.ready());
            game.audio.menuMoved();
            game.tape.plugIn();
            QTRY_VERIFY_WITH_TIMEOUT(game.audio.ready(), patience);
            QVERIFY(game.fallsSilent());
            const qint64 before = game.tape.frames();
            game.audio.menuConfirmed();
            const double secondsTaken = double(game.tape.frames() - before) / sound::sampleRate;
            QVERIFY(peakOf(game.tape.from(before, secondsTaken + 1)) > 0.2F);
        }
    }

    void theMusicBeginsWhenADeviceIsPluggedIn() {
        const Tape tape;
        tape.unplug();
        FightRunner runner(builtInPreset("classic"));
        test::Frames frames(runner);
        const Audio audio(runner);
        runner.start();
        frames.playTo(10);
        QVERIFY(!audio.ready());
        tape.plugIn();
        QTRY_VERIFY_WITH_TIMEOUT(audio.ready(), patience);
        frames.playTo(20);
        QVERIFY(peakOf(tape.next(1.5)) > 0.05F);
    }

    void aSecondAudioLeavesTheFirstPlaying() {
        Game game;
        QVERIFY(!Audio(game.runner).ready());
        QVERIFY(peakOf(game.tape.next(1)) > 0.01F);
    }
};

GOLEM_SUITE(DeviceTest)
#include "DeviceTest.moc"
