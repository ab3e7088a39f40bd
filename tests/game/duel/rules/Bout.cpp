#include "tests/game/duel/rules/Bout.h"

#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"

namespace golem::test {

using namespace duel;

Input pressing(Button button) {
    return Input().press(button);
}

Input moving(double right, double forward) {
    return Input().move(right, forward);
}

Input walkingTo(const World& world, Vec2 spot) {
    const double stride = world.hero.values.moveSpeed * secondsPerTick;
    const Vec2 tilt = limited((spot - world.hero.position) / stride, 1);
    return moving(dot(tilt, rightOf(world.towardBoss())), dot(tilt, world.towardBoss()));
}

Input cleanClassic(const World& world) {
    if (world.boss.opening.covers(world.tick))
        return pressing(Button::Counter);
    const bool late = world.boss.phase == Phase::Strike && world.boss.phaseSpan.end - world.tick == 20;
    return late ? pressing(Button::Dodge) : Input();
}

Input cleanTrial(const World& world) {
    const Hero& hero = world.hero;
    if (world.boss.phase == Phase::Stun) {
        if (!within(hero.position, world.boss.position, hero.values.swordReach))
            return moving(0, 1);
        return hero.swing.covers(world.tick) || !world.boss.opening.covers(world.tick)
                   ? Input()
                   : pressing(Button::Counter);
    }
    for (const Hazard& hazard : world.hazards) {
        const Vec2 offset = hero.position - hazard.origin;
        if (hazard.hit.from == Placement::Scattered)
            return walkingTo(world, hazard.gap);
        if (hazard.hit.form == Form::Box) {
            const Vec2 onLine = hazard.origin + hazard.heading * dot(offset, hazard.heading);
            const Vec2 aside = rightOf(hazard.heading) * (hazard.hit.width / 2 + 0.2);
            return walkingTo(world,
                             dot(aside, onLine) > 0 ? onLine - aside : onLine + aside); // Away from the wall.
        }
        if (hazard.hit.form == Form::Ring) {
            const Tick wait = hazard.flight.begin + toTicks(length(offset) / hazard.hit.speed) - world.tick;
            if (wait > 20 && wait <= 30)
                return pressing(Button::Jump);
        }
    }
    return {};
}

Bout::Bout(const char* builtIn, const Names& settings, std::uint64_t seed)
    : Fight(FightLog::of(withSettings(builtInPreset(builtIn), settings), seed)) {}

Bout& Bout::until(Tick end, const Inputs& player) {
    while (position() < end && !world().over())
        play(player(world()));
    return *this;
}

Bout& Bout::until(Tick end, Input held) {
    return until(end, [held](const World&) { return held; });
}

Bout& Bout::press(Tick tick, Button button) {
    return until(tick).until(tick + 1, pressing(button));
}

Bout& Bout::into(Phase phase, const Inputs& player) {
    const auto begins = [phase](const Event& event) {
        return event.type == EventType::Phase && event.phase == phase;
    };
    while (!world().over() && std::ranges::none_of(play(player(world())), begins)) {
    }
    return *this;
}

QList<Event> Bout::all(EventType type) const {
    QList<Event> found;
    std::ranges::copy_if(events(), std::back_inserter(found),
                         [type](const Event& event) { return event.type == type; });
    return found;
}

QList<Event> Bout::all(Phase phase) const {
    QList<Event> found = all(EventType::Phase);
    found.removeIf([phase](const Event& event) { return event.phase != phase; });
    return found;
}

} // namespace golem::test
