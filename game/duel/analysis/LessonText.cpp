#include "game/duel/analysis/LessonText.h"

#include "game/duel/analysis/LookWords.h"

#include <cctype>

namespace golem {
namespace {

std::string fromHundredths(long hundredths) {
    return std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
}

std::string secondsText(Tick ticks) {
    return fromHundredths((100L * ticks + ticksPerSecond - 1) / ticksPerSecond) + " s";
}

std::string unitsText(double units) {
    return fromHundredths(std::max(1L, std::lround(100 * units))) + " units";
}

std::string nothingTried(const Lesson& lesson) {
    std::string text = wordsFor(lesson.hit).stood;
    const std::size_t depth = text.find("{}");
    return depth == text.npos ? text : text.replace(depth, 2, unitsText(lesson.units));
}

} // namespace

std::string whatWentWrong(const Lesson& lesson) {
    const bool jumped = lesson.button == Button::Jump;
    const bool guarded = lesson.button == Button::Guard;
    const std::string acted = jumped ? "Jumped " : guarded ? "Guarded " : "Dodged ";
    switch (lesson.mistake) {
    case Mistake::TooEarly:
        return acted + secondsText(lesson.ticks) + " too early";
    case Mistake::TooLate:
        return acted + secondsText(lesson.ticks) + " too late";
    case Mistake::NoTimingWorks:
        return std::string("No timing of that ") +
               (jumped    ? "jump"
                : guarded ? "guard"
                          : "dodge") +
               " avoids it";
    case Mistake::OnCooldown:
        return "Dodge still on cooldown for " + secondsText(lesson.ticks);
    case Mistake::MidSwing:
        return "Rooted by your swing for " + secondsText(lesson.ticks) + " more";
    case Mistake::JumpDoesNotAvoid:
        return "A jump does not avoid " + std::string(wordsFor(lesson.hit).name);
    case Mistake::RollDoesNotAvoid:
        return "A roll does not avoid " + std::string(wordsFor(lesson.hit).name);
    case Mistake::Touched:
        return "Touched its body";
    case Mistake::Stunned:
        return "Still stunned for " + secondsText(lesson.ticks);
    case Mistake::Healing:
        return "Caught healing, " + secondsText(lesson.ticks) + " from the end";
    case Mistake::NoStamina:
        return guarded ? "No stamina left to block" : "No stamina left to dodge";
    case Mistake::GuardDoesNotBlock:
        return "A guard does not block " + std::string(wordsFor(lesson.hit).name);
    case Mistake::OutsideDrawing:
        return "Hit " + unitsText(lesson.units) + " outside its drawing";
    case Mistake::NoAnswer:
        break;
    }
    return nothingTried(lesson);
}

std::string whatWentWrongPlainly(const Lesson& lesson) {
    constexpr Tick moment = toTicks(0.2);
    const std::string act = lesson.button == Button::Jump    ? "Jump"
                            : lesson.button == Button::Guard ? "Guard"
                                                             : "Roll";
    const std::string by = lesson.ticks <= moment ? " a moment" : " much";
    switch (lesson.mistake) {
    case Mistake::TooEarly:
        return act + by + " later";
    case Mistake::TooLate:
        return act + by + " sooner";
    case Mistake::NoTimingWorks:
        return "No " + std::string(1, char(std::tolower(act[0]))) + act.substr(1) + " could save you there";
    case Mistake::OnCooldown:
        return "Too soon after your last roll";
    case Mistake::MidSwing:
        return "Caught in mid swing";
    case Mistake::Stunned:
        return "Still reeling from the last blow";
    case Mistake::Healing:
        return "Caught healing";
    case Mistake::OutsideDrawing:
        return "Hit outside its mark";
    case Mistake::NoAnswer:
        return "Caught by " + std::string(wordsFor(lesson.hit).name);
    default:
        return whatWentWrong(lesson);
    }
}

std::string whatToTry(const Lesson& lesson) {
    switch (lesson.mistake) {
    case Mistake::Touched:
        return "Keep a step away from it.";
    case Mistake::Stunned:
        return "One blow leads to the next. Avoid the first.";
    case Mistake::Healing:
        return "Heal from afar, or while it recovers.";
    case Mistake::NoStamina:
        return "Keep some stamina back for its attack.";
    case Mistake::TooEarly:
        if (lesson.button == Button::Guard)
            return "Hold the guard until the blow has landed.";
        return lesson.button == Button::Jump ? "You landed too soon. Let it come closer."
                                             : "The roll wore off. Wait a little longer.";
    case Mistake::NoTimingWorks:
        return "Be somewhere else when it strikes.";
    case Mistake::OnCooldown:
        return "Save your dodge for the strike itself.";
    case Mistake::MidSwing:
        return "Stop swinging as it winds up.";
    case Mistake::OutsideDrawing:
        return "It hits wider than it looks. Keep clear.";
    default:
        return std::string(wordsFor(lesson.hit).advice);
    }
}

} // namespace golem
