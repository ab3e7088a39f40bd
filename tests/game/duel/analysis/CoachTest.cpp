#include "game/duel/DuelFight.h"
#include "game/duel/analysis/LessonText.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Suites.h"

#include <set>

using namespace golem;

namespace {

using Presses = std::vector<std::pair<Tick, Button>>;

constexpr Button dodge = Button::Dodge;
constexpr Button jump = Button::Jump;

/// The hero cannot leave the slam, so only timing saves them. The first is judged on tick 348.
Preset slamOnly() {
    return withSettings(builtInPreset("classic"), {"attacks.slam.radius=50"});
}

Preset trialOf(const std::string& attack, Names settings = {}) {
    settings.push_back("stages.0.pattern=[\"" + attack + "\"]");
    return withSettings(builtInPreset("trial"), settings);
}

FightLog logOf(const Preset& preset, const Presses& presses, Tick length = 420) {
    FightLog log = FightLog::of(preset);
    log.inputs.resize(length);
    for (const auto& [tick, button] : presses)
        log.inputs[tick].press(button);
    return log;
}

QString firstLesson(const FightLog& log) {
    Coach coach{Fight(log)};
    return coach.hits().empty() ? "no hit" : QString::fromStdString(whatWentWrong(coach.lessonFrom(0)));
}

QString firstLesson(const Preset& preset, const Presses& presses) {
    return firstLesson(logOf(preset, presses));
}

/// Hits by that use of the attack, once the lesson's press has been moved by `shift`.
auto hitsAfterShift(FightLog log, const Event& hit, const Lesson& lesson, Tick shift) {
    log.inputs[lesson.pressedAt].presses &= std::uint8_t(~unsigned(lesson.button));
    log.inputs[lesson.pressedAt + (lesson.mistake == Mistake::TooEarly ? shift : -shift)].press(
        lesson.button);
    const Fight fight(std::move(log));
    return std::ranges::count_if(fight.events(), [&](const Event& event) {
        return event.type == EventType::Hit && event.attack == hit.attack && event.seen == hit.seen;
    });
}

FightLog clumsyFight(const Preset& preset, std::uint64_t seed) {
    Random random(seed, Random::Stream::Cosmetic);
    Fight fight(FightLog::of(preset, seed));
    Input held;
    while (fight.position() < 40 * ticksPerSecond) {
        if (random.below(90) == 0)
            held.move(random.below(3) - 1, random.below(2));
        Input input = held;
        for (const Button button : {dodge, jump, Button::Counter})
            if (random.below(260) == 0)
                input.press(button);
        fight.play(input);
    }
    return fight.log();
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerIsToldEveryMistakeWithNoMeasurement() {
        for (int mistake = 0; mistake <= int(Mistake::OutsideDrawing); ++mistake) {
            const std::string text =
                whatWentWrongPlainly({.mistake = Mistake(mistake), .ticks = 9, .units = 1.5});
            QVERIFY2(!text.empty() && text.find_first_of("0123456789{") == text.npos, text.c_str());
        }
        QCOMPARE(whatWentWrongPlainly({.mistake = Mistake::TooEarly, .ticks = 9}), "Roll a moment later");
        QCOMPARE(whatWentWrongPlainly({.mistake = Mistake::TooLate, .button = Button::Jump, .ticks = 60}),
                 "Jump much sooner");
    }

    void slamLessons() {
        QCOMPARE(firstLesson(slamOnly(), {{283, dodge}}), "no hit");
        QCOMPARE(firstLesson(slamOnly(), {{282, dodge}}), "Dodged 0.01 s too early");
        QCOMPARE(firstLesson(slamOnly(), {{269, dodge}}), "Dodged 0.12 s too early");
        QCOMPARE(firstLesson(slamOnly(), {{349, dodge}}), "Dodged 0.01 s too late");
        QCOMPARE(firstLesson(slamOnly(), {{378, dodge}}), "Dodged 0.25 s too late");
        QCOMPARE(firstLesson(slamOnly(), {{250, dodge}, {340, dodge}}), "Dodge still on cooldown for 0.25 s");
        QCOMPARE(firstLesson(slamOnly(), {{235, dodge}, {346, dodge}}), "Dodge still on cooldown for 0.08 s");
        QCOMPARE(firstLesson(slamOnly(), {{269, dodge}, {290, dodge}}), "Dodged 0.12 s too early");
        QCOMPARE(firstLesson(slamOnly(), {{320, jump}}), "A jump does not avoid the shockwave");
        QCOMPARE(firstLesson(logOf(builtInPreset("classic"), {}, 900)),
                 "No dodge, 1.40 units inside the rim");
    }

    void aRollThatCannotWorkIsNotBlamedOnTiming() {
        QCOMPARE(firstLesson(withSettings(slamOnly(), {"attacks.slam.rollAvoids=false"}), {{340, dodge}}),
                 "A roll does not avoid the shockwave");
        QCOMPARE(firstLesson(withSettings(slamOnly(), {"hero.dodge.invulnerable=0"}), {{340, dodge}}),
                 "No timing of that dodge avoids it");
    }

    void waveLessons() {
        const Preset wave = trialOf("slam");
        const Tick arrives = Coach(Fight(logOf(wave, {}))).hits().front().tick;
        QCOMPARE(firstLesson(wave, {}), "No jump as the wave passed");
        QCOMPARE(firstLesson(wave, {{arrives - 30, jump}}), "no hit");
        QVERIFY(firstLesson(wave, {{arrives - 90, jump}}).endsWith("too early"));
        QCOMPARE(firstLesson(wave, {{arrives - 1, jump}}), "Jumped 0.05 s too late");
        QCOMPARE(firstLesson(wave, {{arrives - 5, dodge}}), "A roll does not avoid the wave");
        QCOMPARE(firstLesson(wave, {{arrives - 32, Button::Counter}, {arrives - 20, jump}}),
                 "Rooted by your swing for 0.25 s more");
        QCOMPARE(firstLesson(trialOf("slam", {"attacks.slam.height=3"}), {{arrives - 30, jump}}),
                 "No timing of that jump avoids it");
        QCOMPARE(firstLesson(trialOf("doubleSlam"), {{arrives - 30, jump}}), "No jump as the wave passed");
    }

    void beamAndRockLessons() {
        QCOMPARE(firstLesson(trialOf("beam"), {}), "Stood on the line, 0.70 units in");
        QCOMPARE(firstLesson(trialOf("beam"), {{78, dodge}}), "Dodged 0.10 s too late");
        QCOMPARE(firstLesson(trialOf("beam"), {{50, jump}}), "A jump does not avoid the beam");
        QCOMPARE(firstLesson(trialOf("rocks"), {}), "Stood on a mark, 1.30 units in");
        QCOMPARE(firstLesson(trialOf("rocks"), {{155, dodge}}), "A roll does not avoid the rocks");

        FightLog sidestep = logOf(trialOf("beam", {"rules.fairArena=false"}), {});
        for (Tick tick = 1; tick <= 20; ++tick)
            sidestep.inputs[tick].move(1, 0);
        QCOMPARE(firstLesson(sidestep), "Hit 0.30 units outside its drawing");
    }

    void onePressIsBlamedForOneHit() {
        Coach coach{Fight(logOf(trialOf("twinBeam"), {{84, dodge}}))};
        QCOMPARE(coach.lessonFrom(0).mistake, Mistake::TooLate);
        QCOMPARE(coach.lessonFrom(1).mistake, Mistake::NoAnswer);
    }

    void aKillingBlowAndAnEditedFightAreExplained() {
        QCOMPARE(firstLesson(withSettings(slamOnly(), {"hero.health=1"}), {{269, dodge}}),
                 "Dodged 0.12 s too early");

        FightLog edited = logOf(slamOnly(), {}, 900);
        edited.revisions.push_back({300, trialOf("beam")});
        edited.revisions.push_back({380, slamOnly()});
        QCOMPARE(firstLesson(edited), "Stood on the line, 0.70 units in");
    }

    void followingTheAdviceAvoidsTheHit() {
        const Preset classic =
            withSettings(builtInPreset("classic"), {"hero.health=9999", "boss.health=9999"});
        const Preset trial = withSettings(builtInPreset("trial"),
                                          {"hero.health=9999", "boss.health=9999", "boss.startHealth=0.3"});
        std::set<Mistake> met;
        int checked = 0;
        for (std::uint64_t seed = 1; seed <= 16; ++seed) {
            const FightLog log = clumsyFight(seed % 2 == 0 ? classic : trial, seed);
            Coach coach{Fight(log)};
            for (std::size_t index = 0; index < coach.hits().size(); ++index) {
                const Event& hit = coach.hits()[index];
                const Lesson lesson = coach.lessonFrom(index);
                met.insert(lesson.mistake);
                QCOMPARE(lesson.hit.look, duel::tuningOf(coach.fight()).attacks[hit.attack].firstHit().look);
                if (lesson.mistake != Mistake::TooEarly && lesson.mistake != Mistake::TooLate)
                    continue;
                QVERIFY(hitsAfterShift(log, hit, lesson, lesson.ticks) < hitsAfterShift(log, hit, lesson, 0));
                ++checked;
            }
        }
        QVERIFY(checked >= 30);
        QVERIFY(met.size() >= 7);
    }
};

GOLEM_SUITE(CoachTest)
#include "CoachTest.moc"
