#include "game/duel/DuelFight.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/players/Batch.h"
#include "game/formats/exports/Export.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/ListEdits.h"
#include "game/preset/PresetJson.h"
#include "game/preset/Problems.h"
#include "tests/game/duel/rules/Bout.h"
#include "tests/support/EveryMove.h"
#include "tests/support/Suites.h"

#include <rapidcheck.h>

using namespace golem;
using namespace golem::duel;
using namespace golem::test;

namespace {

/// Cases are drawn from one seed, which is all that a failure needs to report.
bool holds(const char* claim, void (*property)(Random&)) {
    return rc::check(claim, [property] {
        Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())),
                      Random::Stream::Cosmetic);
        property(random);
    });
}

template <typename List>
auto oneOf(Random& random, const List& list) {
    return list[random.below(int(list.size()))];
}

/// Often an end of its range, since that is where rules break.
Value anyValue(Random& random, const Preset& preset, const Slot& slot) {
    const Field& field = *slot.field;
    if (field.standard == Value() && field.type == FieldType::Number && random.below(3) == 0)
        return {};
    switch (field.type) {
    case FieldType::Number:
        return oneOf(random, std::array{field.minimum, field.minimum, field.maximum,
                                        field.minimum + random.share() / 50,
                                        random.between(field.minimum, field.usualMaximum)});
    case FieldType::Count:
        return std::floor(random.between(field.minimum, field.maximum + 1));
    case FieldType::Switch:
        return random.below(2) == 0;
    case FieldType::Choice:
        return oneOf(random, field.choices);
    case FieldType::Reference:
        return oneOf(random, preset.keys("attacks"));
    case FieldType::Pattern:
        return Names{oneOf(random, preset.keys("attacks")), oneOf(random, preset.keys("attacks"))};
    case FieldType::Text:
        return oneOf(random, Names{"=1+1", "a\"b\\", "<b>", "line\nbreak", "Голем"});
    case FieldType::File:
    case FieldType::Texts:
    case FieldType::Files:
        return Names{"../game/boss.gd"};
    case FieldType::Colour:
        break;
    }
    return field.standard;
}

Preset anyStart(Random& random) {
    static const Preset custom = everyMove();
    Preset preset =
        random.below(2) == 0 ? custom : builtInPreset(oneOf(random, builtInNames(duel::schema())));
    for (const List& list : preset.lists())
        if (list.collection->least == 0 && random.below(4) == 0)
            preset = withEntryAdded(preset, list.path());
    return preset;
}

Preset anyPreset(Random& random) {
    for (;;) {
        const Preset start = anyStart(random);
        Preset preset = start;
        const double shareChanged = random.share();
        for (const Slot& slot : preset.allSlots())
            if (random.share() < shareChanged)
                preset.put(slot.path(), anyValue(random, preset, slot));
        preset.fillInStandards();
        // So many fields are seldom all valid at once: take the faulty ones back.
        for (const Problem& problem : problemsIn(preset))
            if (const Value* before = start.find(problem.path))
                preset.put(problem.path, problem.path.ends_with(".at") ? 0.0 : *before);
        if (problemsIn(preset).empty())
            return preset;
    }
}

/// Holds a direction for a while, and now and then presses buttons.
Inputs flailing(Random& random) {
    return [&random, held = Input()](const World&) mutable {
        if (random.below(40) == 0)
            held.move(random.between(-1.5, 1.5), random.between(-1.5, 1.5));
        held.presses = std::uint16_t(random.below(12) == 0 ? random.below(512) : 0);
        return held;
    };
}

bool isSound(const World& before, const World& after) {
    // A NaN fails every one of these comparisons.
    const bool healed = before.hero.healing.end == before.tick;
    const bool overhead = after.boss.leap.covers(before.tick);
    const auto isPlaced = [&](const Hazard& hazard) {
        return std::isfinite(length(hazard.originAt(after.tick))) && std::isfinite(length(hazard.heading));
    };
    return after.hero.health >= 0 &&
           after.hero.health <= (healed ? after.hero.values.health : before.hero.health) &&
           after.boss.health >= 0 && after.boss.health <= before.boss.health &&
           within(after.hero.position, {}, after.arenaRadius) &&
           within(after.boss.position, {}, after.arenaRadius) && after.hero.height >= 0 &&
           after.hero.staminaAt(after.tick) >= 0 &&
           (overhead ||
            distance(after.hero.position, after.boss.position) >= after.boss.values.bodyRadius - 1e-6) &&
           std::ranges::all_of(after.hazards, isPlaced) && std::abs(length(after.boss.facing) - 1) < 1e-6 &&
           (after.over() || after.boss.phaseSpan.end >= after.tick);
}

bool anyContains(const Shapes& shapes, Vec2 point) {
    return std::ranges::any_of(shapes, [point](const Shape& shape) { return shape.contains(point); });
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void anyPresetPlaysSoundly() {
        QVERIFY(
            holds("only healing raises health, nobody leaves the arena or overlaps, the boss never stalls",
                  [](Random& random) {
                      Fight fight(FightLog::of(anyPreset(random), random.next(), toTicks(30)));
                      const Inputs player = flailing(random);
                      while (!fight.over()) {
                          const World before = duel::worldOf(fight);
                          fight.play(player(before));
                          if (!isSound(before, duel::worldOf(fight)))
                              RC_FAIL("on tick " + std::to_string(before.tick) + " of " +
                                      presetToJson(fight.log().revisions[0].preset));
                      }
                  }));
    }

    void anyEditsPlayTheSameFromTheLog() {
        QVERIFY(holds("a fight is decided by its log", [](Random& random) {
            Preset preset = anyPreset(random);
            Fight fight(FightLog::of(preset, random.next()));
            const Inputs player = flailing(random);
            for (int round = 0; round < 12; ++round) {
                for (int ticks = random.below(150); ticks > 0; --ticks)
                    fight.play(player(duel::worldOf(fight)));
                if (random.below(5) == 0)
                    fight.seek(random.below(fight.length() + 1));
                const Slot slot = oneOf(random, preset.activeSlots());
                preset.set(slot.path(), anyValue(random, preset, slot));
                if (random.below(8) == 0 || !problemsIn(preset).empty())
                    preset = anyPreset(random);
                fight.revise(preset);
            }
            const Fight again(fight.log());
            RC_ASSERT(bool(again.events() == fight.events() && duel::worldOf(again) == duel::worldOf(fight)));
        }));
    }

    void standInsPlayAnyPreset() {
        QVERIFY(holds("a stand-in's fight ends, and replays exactly", [](Random& random) {
            const playtest::Batch batch{
                .player = oneOf(random, std::array{StandInKind::Regular, StandInKind::Perfect}),
                .fights = 1,
                .seed = random.next(),
                .timeLimit = toTicks(4)};
            const Preset preset = anyPreset(random);
            const Fight fight(playtest::logOf(preset, batch, {}));
            RC_ASSERT(fight.over());
            RC_ASSERT(bool(Fight(playtest::logOf(preset, batch, {})).events() == fight.events()));
        }));
    }

    void anyPresetReadsBackEqual() {
        QVERIFY(holds("saving and exporting lose nothing", [](Random& random) {
            const Preset preset = anyPreset(random);
            RC_ASSERT(bool(presetFromJson(presetToJson(preset)) == preset));
            RC_ASSERT(bool(presetFromJson(exportJson(preset)) == preset));
        }));
    }

    void rocksAlwaysLeaveAGapThatCanBeReached() {
        QVERIFY(holds("a hero who sets off 0.4 s after the marks appear walks to safety", [](Random& random) {
            Bout bout(
                "trial",
                {"stages.0.pattern=[\"rocks\"]", "hero.health=100000", "attacks.rocks.count=10",
                 "attacks.rocks.repeats=" + std::to_string(1 + random.below(3)),
                 "attacks.rocks.repeatInterval=" + numberText(random.share()),
                 "attacks.rocks.radius=" + numberText(random.below(2) == 0 ? 1.3 : random.between(0.5, 5))},
                random.next());
            const Inputs wander = flailing(random);
            bout.until(3000, [&](const World& world) {
                if (world.hazards.empty()) {
                    const Input input = wander(world);
                    return Input{input.right, input.forward};
                }
                const Hazard& next = world.hazards[0];
                return world.tick < next.shownAt + toTicks(0.4) ? Input() : walkingTo(world, next.gap);
            });
            RC_ASSERT(bout.all(EventType::Evade).size() >= 3);
            RC_ASSERT(bout.all(EventType::Hit).empty());
        }));
    }

    void inAFairArenaWhatHitsWasDrawn() {
        QVERIFY(holds("every hit is inside a drawn shape", [](Random& random) {
            Bout bout("trial", {"boss.startHealth=" + numberText(random.between(0.1, 1))}, random.next());
            const QList<Event> hits = bout.until(6000, flailing(random)).all(EventType::Hit);
            RC_ASSERT(!hits.empty());
            for (const Event& hit : hits) {
                bout.seek(hit.tick);
                RC_ASSERT(std::ranges::any_of(bout.world().hazards, [&](const Hazard& hazard) {
                    return anyContains(hazard.drawnShapes(hit.tick), hit.heroAt);
                }));
            }
        }));
    }
};

GOLEM_SUITE(PropertiesTest)
#include "PropertiesTest.moc"
