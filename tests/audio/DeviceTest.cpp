#include "app/audio/Audio.h"
#include "game/preset/BuiltIns.h"
#include "tests/support/Frames.h"
#include "tests/support/Suites.h"

#include <QFileInfo>
#include <QTemporaryDir>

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

struct Game {
    Tape tape;
    FightRunner runner{builtInPreset("classic")};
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
        QCOMPARE(runner.fight().world().result, Result::Defeat);
    }

    void aSecondAudioLeavesTheFirstPlaying() {
        Game game;
        QVERIFY(!Audio(game.runner).ready());
        QVERIFY(peakOf(game.tape.next(1)) > 0.01F);
    }
};

GOLEM_SUITE(DeviceTest)
#include "DeviceTest.moc"
