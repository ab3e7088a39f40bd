#include "game/duel/analysis/Rehearsal.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/formats/Derived.h"
#include "game/duel/rules/Step.h"
#include "game/formats/PresetFile.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/Problems.h"
#include "tests/support/EveryMove.h"
#include "tests/support/Suites.h"

#include <cmath>
#include <numbers>

using namespace golem;
using namespace golem::duel;

namespace {

/// The first use of one attack, with the hero where the export's windows have it wait.
class OneAttack {
public:
    OneAttack(const Tuning& whole, int attack) : m_tuning(whole), m_attack(attack) {
        m_tuning.stages = {{.pattern = {attack}}};
        m_tuning.hero.startDistance = waitingDistance(whole, attack);
        m_tuning.hero.health = 1e6;
        m_tuning.hero.mercy = 0; // So that a later blow of a string counts too.
        m_tuning.attacks[attack].followUps.clear();
        m_tuning.stages[0].gapSeconds = 10; // So that what it leaves behind is met alone.
    }

    /// Whether beginning the answer on this tick spares the hero a hit that it would otherwise take.
    bool saves(Answer answer, Tick press) const {
        const int idle = hits([](const World&) { return Input(); });
        const bool aimed = answer == Answer::RollClear || answer == Answer::Step;
        for (int turn = 0; turn < (aimed ? 16 : 1); ++turn) {
            const double angle = std::numbers::pi * turn / 8;
            const Vec2 heading{std::sin(angle), -std::cos(angle)}; // Toward the boss at first.
            if (hits([&](const World& world) { return inputFor(answer, press, heading, world); }) < idle)
                return true;
        }
        return false;
    }

    /// For a hero who is never hit, and walks in. `press` counts from the start of the stun, or else the
    /// fight.
    bool strikes(Tick press, bool inStun) const {
        Tuning tuning = m_tuning;
        tuning.stages[0].gapSeconds = unlimited;
        for (Hit& hit : tuning.attacks[m_attack].hits)
            hit.rollAvoids = true;
        World world = newWorld(tuning, 1, longestFight);
        world.hero.invulnerable = {0, longestFight};
        const std::vector<PlanBar> bars = planRow(tuning, 0).bars;
        press += inStun ? std::ranges::find(bars, Phase::Stun, &PlanBar::phase)->span.begin : 0;
        for (Events events; world.tick <= press + std::max(tuning.hero.comboSwing, 1);)
            step(world, tuning,
                 world.tick == press ? Input().press(Button::Counter)
                                     : Input().move(0, world.boss.opening.covers(world.tick) ? 1 : 0),
                 events);
        return world.boss.health < tuning.boss.health;
    }

private:
    static Input inputFor(Answer answer, Tick press, Vec2 heading, const World& world) {
        const Vec2 forward = world.towardBoss();
        Input moving = Input().move(dot(heading, rightOf(forward)), dot(heading, forward));
        if (answer == Answer::Step && world.boss.attackValues.laidOut)
            return world.tick >= press ? moving : Input();
        if (answer == Answer::Step) {
            const auto threatens = [&](const Hazard& hazard) {
                return std::ranges::any_of(hazard.hitShapes(-1), [&](const Shape& shape) {
                    return hazard.hit.form == Form::Ring || shape.contains(world.hero.position);
                });
            };
            return world.tick >= press && std::ranges::any_of(world.hazards, threatens) ? moving : Input();
        }
        if (world.tick != press)
            return {};
        if (answer == Answer::Block || answer == Answer::Parry)
            return Input().press(Button::Guard);
        return answer == Answer::Jump ? Input().press(Button::Jump) : moving.press(Button::Dodge);
    }

    template <typename Inputs>
    int hits(const Inputs& player) const {
        World world = newWorld(m_tuning, 1, longestFight);
        const Tick end = windupTicks(m_tuning, m_attack, 0, 1) + m_tuning.attacks[m_attack].strike;
        int count = 0;
        for (Events events; world.tick <= end || !world.hazards.empty();) {
            step(world, m_tuning, player(world), events);
            count += int(std::ranges::count(events, EventType::Hit, &Event::type));
        }
        return count;
    }

    Tuning m_tuning;
    int m_attack;
};

/// Every frame count of a CSV export, by its path.
std::map<std::string, int> framesOf(const Preset& preset) {
    std::map<std::string, int> frames;
    for (const Slot& slot : preset.activeSlots())
        if (slot.field->unit == Unit::Seconds && preset.at(slot.path()) != Value())
            frames[slot.path()] = nearestFrames(preset.number(slot.path()), preset.number("frameRate"));
    for (const auto& [path, timing] : exportsOf(preset).timings(preset))
        frames[path] = timing.frames;
    return frames;
}

} // namespace

class FramesTest : public QObject {
    Q_OBJECT

    static void addPresets() {
        QTest::addColumn<Preset>("preset");
        for (const std::string& name : builtInNames(duel::schema()))
            for (const std::string rate : {"10", "24", "29.97", "30", "60", "144", "1000"})
                QTest::addRow("%s at %s", name.c_str(), rate.c_str())
                    << loadPreset(name.c_str(), {"frameRate=" + rate});
    }

private slots:
    void aPressOnEitherEdgeOfAWindowSucceeds_data() { addPresets(); }
    void aPressOnEitherEdgeOfAWindowSucceeds() {
        QFETCH(Preset, preset);
        const Tuning tuning = duel::compile(preset);
        const Derived derived(preset, tuning);
        QVERIFY(derived.presses.size() >= tuning.attacks.size());
        for (const Derived::Press& press : derived.presses) {
            QVERIFY(press.from.frames < press.until.frames);
            const bool inStun = press.attack == noAttack;
            const OneAttack fight(tuning, inStun ? loopOf(tuning, 0).back() : press.attack);
            for (const int frame : {press.from.frames, press.until.frames - 1}) {
                // An engine may give the press to the tick before or the tick after.
                const double time = frame * ticksPerSecond / tuning.frameRate;
                for (const Tick tick : {Tick(std::floor(time + 1e-6)), Tick(std::ceil(time - 1e-6))})
                    QVERIFY2(
                        press.answer == Answer::Strike ? fight.strikes(tick, inStun)
                                                       : fight.saves(press.answer, tick),
                        qPrintable(QString("%1 to %2 on frame %3")
                                       .arg(answerNames()[std::size_t(press.answer)].c_str(),
                                            inStun ? "the stun" : tuning.attackNames[press.attack].c_str())
                                       .arg(frame)));
            }
        }
    }

    void theStartsAreTheSumOfTheParts_data() { addPresets(); }
    void theStartsAreTheSumOfTheParts() {
        QFETCH(Preset, preset);
        const Tuning tuning = duel::compile(preset);
        const Derived derived(preset, tuning);
        std::map<std::string, int> frames = framesOf(preset); // A field with no effect counts as 0.
        for (std::size_t stage = 0; stage < derived.loops.size(); ++stage) {
            const std::string ofStage = "derived.stages." + std::to_string(stage) + '.';
            if (derived.loops[stage].empty() || stagePlayed(tuning, int(stage)).speed != 1)
                continue;
            int sum = 0;
            for (const Derived::Step& step : derived.loops[stage]) {
                QCOMPARE(step.start.frames, sum);
                const std::string attack = "attacks." + tuning.attackNames[step.attack] + '.';
                const int strike =
                    (tuning.attacks[step.attack].hits.size() - 1) * frames[attack + "repeatInterval"] +
                    frames.at(attack + "strike");
                const int recover = std::max(frames.at(attack + "recover"), frames[attack + "opening"]);
                QCOMPARE(frames.at("derived." + attack + "wholeStrike"), strike);
                if (tuning.attacks[step.attack].opening > 0)
                    QCOMPARE(frames.at("derived." + attack + "recoverAfterMiss"), recover);
                if (stage == 0) {
                    QCOMPARE(step.windup.frames, frames.at(attack + "windup"));
                    QCOMPARE(frames.at(ofStage + "gap"), frames.at("boss.gap"));
                }
                sum += frames.at(ofStage + attack + "windup") + strike + recover + frames.at(ofStage + "gap");
            }
            QCOMPARE(frames.at(ofStage + "loopLength"), sum + frames["punish.reel"] + frames["derived.stun"]);
        }
    }

    void eachHitIsLiveOnTheFramesThatAreExported() {
        for (const std::string rate : {"24", "60", "120"}) {
            const Preset preset = test::everyMove({"frameRate=" + rate});
            const Tuning tuning = duel::compile(preset);
            const Derived derived(preset, tuning);
            QCOMPARE(derived.hits.size(), 23);
            for (const LiveHit& hit : derived.hits) {
                Rehearsal rehearsal(tuning, hit.attack, 0, 12);
                Events events;
                step(rehearsal.world, rehearsal.tuning, {}, events);
                const Hazard hazard = *std::ranges::find_if(rehearsal.world.hazards, [&](const Hazard& each) {
                    return each.part == hit.hit && each.copy == hit.copy;
                });
                const Tick first = hazard.flight.begin - rehearsal.strike.begin;
                const double framesInATick = tuning.frameRate / ticksPerSecond;
                // Each part is rounded by itself, so that an engine that adds them up agrees.
                const double slack = rate == "120" ? 0 : 1 + hit.copy / 2.0;
                QVERIFY(std::abs(hit.first.frames - first * framesInATick) <= slack);
                QVERIFY(std::abs(hit.last.frames + 1 -
                                 (first + hazard.hit.active + hazard.bursts()) * framesInATick) <= slack);
                QVERIFY(hit.first.frames <= hit.last.frames);
            }
        }
    }

    void trialsBeamTakesSixtyFramesAtThirty() {
        const Preset preset = loadPreset("trial", {"frameRate=30"});
        const std::vector<Derived::Step> loop = Derived(preset, duel::compile(preset)).loops[0];
        QCOMPARE(loop[2].start.frames - loop[1].start.frames, 17 + 11 + 15 + 17);
        QCOMPARE(loop[2].start.ticks - loop[1].start.ticks, toTicks(1.95));
        QCOMPARE(framesOf(preset).at("derived.dodgePeriod"), 17 + 14);
    }

    void aWindowWithNoWholeFrameIsLeftOut() {
        const auto hasWindow = [](const char* rate) {
            return framesOf(loadPreset("classic", {"hero.dodge.invulnerable=0.025", rate}))
                .contains("derived.attacks.slam.presses.rollThrough.0.from");
        };
        QVERIFY(hasWindow("frameRate=60"));
        QVERIFY(!hasWindow("frameRate=30"));
    }

    void aTimeInWhichAPressSucceedsIsRoundedDown() {
        const auto frames = framesOf(loadPreset("classic", {"frameRate=30"}));
        QCOMPARE(frames.at("derived.attacks.slam.dodgeWindow"), 16);    // 16.5
        QCOMPARE(frames.at("derived.attacks.slam.openingAccepts"), 32); // 32.75
    }
};

GOLEM_SUITE(FramesTest)
#include "FramesTest.moc"
