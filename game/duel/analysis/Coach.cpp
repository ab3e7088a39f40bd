#include "game/duel/analysis/Coach.h"

#include "game/duel/analysis/HitReplay.h"
#include "game/duel/analysis/LookWords.h"

#include <limits>

namespace golem {
namespace {

/// A press this near a hit was surely meant for it.
constexpr Tick meantFor = 6 * ticksPerSecond / 10;

/// Units from `point` to the nearest edge that the hero could cross; negative outside.
double depthIn(const Shape& shape, Vec2 point) {
    const Vec2 offset = point - shape.origin;
    if (shape.form == Shape::Form::Strip)
        return shape.halfWidth - std::abs(dot(offset, rightOf(shape.heading)));
    const double fromOuter = shape.outer - length(offset);
    if (shape.form == Shape::Form::Sector && shape.edgeCosine > -1 + distanceTolerance) {
        const double spare =
            std::acos(shape.edgeCosine) -
            std::atan2(std::abs(dot(offset, rightOf(shape.heading))), dot(offset, shape.heading));
        return std::min(fromOuter, length(offset) * std::sin(std::min(spare, std::numbers::pi / 2)));
    }
    return shape.inner > 0 ? std::min(fromOuter, length(offset) - shape.inner) : fromOuter;
}

double depthInDrawing(const HitReplay& replay) {
    double depth = std::numeric_limits<double>::lowest();
    for (const Shape& shape : replay.hazard().drawnShapes(replay.hitTick()))
        depth = std::max(depth, depthIn(shape, replay.hero().position));
    return depth;
}

Lesson lesson(Mistake mistake, Button button = Button::Dodge, Tick pressedAt = 0, Tick ticks = 0) {
    return {.mistake = mistake, .button = button, .pressedAt = pressedAt, .ticks = ticks};
}

/// The last press before the hit, if the hero was not free to act on it in time.
std::optional<Lesson> blockedPress(const HitReplay& replay, Button button) {
    std::vector<Tick> presses = replay.pressesOf(button);
    std::erase_if(presses,
                  [&](Tick tick) { return tick > replay.hitTick() || tick < replay.hitTick() - meantFor; });
    if (presses.empty())
        return std::nullopt;
    const Tick press = presses.back();
    const duel::Hero& hero = replay.heroBefore(press);
    const bool dodging = button == Button::Dodge;
    // A second tap during a roll is not the mistake, and a kept press that fired is a matter of timing.
    if (dodging && replay.hero().invulnerable.end > press)
        return std::nullopt;
    const Tick cooldown = dodging ? hero.dodgeCooldown.end - press : 0;
    const Tick swing = hero.swing.end - press;
    if (std::max(cooldown, swing) <= 0)
        return std::nullopt;
    return lesson(cooldown >= swing ? Mistake::OnCooldown : Mistake::MidSwing, button, press,
                  std::max(cooldown, swing));
}

/// The smallest change of timing, to any press near the hit, that avoids it.
std::optional<Lesson> mistimedPress(const HitReplay& replay, Button button) {
    std::optional<Lesson> best;
    for (const Tick press : replay.pressesOf(button))
        for (const int direction : {1, -1}) {
            // A roll protects once its start-up is over, but a jump needs time to rise.
            if (direction < 0 && button == Button::Dodge &&
                press + replay.hero().values.dodge.startup <= replay.hitTick())
                continue;
            const std::optional<Tick> shift = replay.shiftThatAvoids(button, press, direction);
            if (shift && (!best || *shift < best->ticks))
                best = lesson(direction > 0 ? Mistake::TooEarly : Mistake::TooLate, button, press, *shift);
        }
    return best;
}

/// What the hero's own state ruled out.
std::optional<Lesson> kitMistake(const HitReplay& replay) {
    const Tick now = replay.hitTick();
    const duel::Hero& hero = replay.heroBefore(now);
    if (hero.stunned.covers(now))
        return lesson(Mistake::Stunned, Button::Dodge, now, hero.stunned.end - now);
    if (hero.healing.covers(now))
        return lesson(Mistake::Healing, Button::Heal, now, hero.healing.end - now);
    if (hero.guardUp)
        return lesson(replay.hazard().hit.blockable ? Mistake::NoStamina : Mistake::GuardDoesNotBlock,
                      Button::Guard);
    for (const Tick press : replay.pressesOf(Button::Dodge))
        if (press <= now && press >= now - meantFor && hero.invulnerable.end <= press &&
            !replay.heroBefore(press).canPay(hero.values.dodge.cost, press))
            return lesson(Mistake::NoStamina, Button::Dodge, press);
    return std::nullopt;
}

Lesson diagnose(const HitReplay& replay) {
    const duel::Hit& hit = replay.hazard().hit;
    const duel::Hero& hero = replay.hero();
    const Tick now = replay.hitTick();
    const double depth = depthInDrawing(replay);
    if (replay.hazard().hitScale > 1 && depth < -distanceTolerance)
        return {.mistake = Mistake::OutsideDrawing, .units = -depth};

    if (const auto mistake = kitMistake(replay))
        return *mistake;

    std::vector<Button> answers;
    if (hit.jumpAvoids && hero.values.jumps)
        answers.push_back(Button::Jump);
    if (hit.rollAvoids && hero.values.dodge.enabled)
        answers.push_back(Button::Dodge);
    if (hit.blockable && hero.values.guard.enabled)
        answers.push_back(Button::Guard);

    for (const Button button : answers)
        if (const auto blocked = blockedPress(replay, button))
            return *blocked;
    if (!hit.rollAvoids && hero.invulnerable.covers(now) && !(hit.jumpAvoids && hero.airborne))
        return lesson(Mistake::RollDoesNotAvoid);
    for (const Button button : answers)
        if (const auto mistimed = mistimedPress(replay, button))
            return *mistimed;
    if (!hit.jumpAvoids && hero.airborne)
        return lesson(Mistake::JumpDoesNotAvoid);
    for (const Button button : answers)
        for (const Tick press : replay.pressesOf(button))
            if (std::abs(press - now) <= meantFor)
                return lesson(Mistake::NoTimingWorks, button, press);
    if (hero.swing.covers(now))
        return lesson(Mistake::MidSwing, Button::Counter, now, hero.swing.end - now);
    return {.mistake = Mistake::NoAnswer, .units = std::max(depth, 0.0)};
}

} // namespace

Coach::Coach(Fight fight) : m_fight(std::move(fight)) {
    for (const Event& event : m_fight.events())
        if (event.type == EventType::Hit)
            m_hits.push_back(event);
}

Lesson Coach::lessonFrom(std::size_t hit) {
    const Event& event = m_hits.at(hit);
    if (event.attack == contactAttack)
        return lesson(Mistake::Touched);
    const HitReplay replay(m_fight, event);
    Lesson found = diagnose(replay);
    found.hit = asAnswered(replay.hazard().hit, replay.hero().values);
    return found;
}

} // namespace golem
