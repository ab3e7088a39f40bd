#include "game/analysis/LessonText.h"

namespace golem {
namespace {

using duel::AttackKind;

std::string fromHundredths(long hundredths) {
    return std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
}

std::string secondsText(Tick ticks) {
    return fromHundredths((100L * ticks + ticksPerSecond - 1) / ticksPerSecond) + " s";
}

std::string unitsText(double units) {
    return fromHundredths(std::max(1L, std::lround(100 * units))) + " units";
}

std::string nameOf(AttackKind kind) {
    switch (kind) {
    case AttackKind::Wave:
        return "the wave";
    case AttackKind::Beam:
        return "the beam";
    case AttackKind::Rocks:
        return "the rocks";
    case AttackKind::Sweep:
        return "the sweep";
    case AttackKind::Charge:
        return "the charge";
    case AttackKind::Slam:
        break;
    }
    return "the shockwave";
}

std::string nothingTried(const Lesson& lesson) {
    switch (lesson.kind) {
    case AttackKind::Wave:
        return "No jump as the wave passed";
    case AttackKind::Beam:
        return "Stood on the line, " + unitsText(lesson.units) + " in";
    case AttackKind::Rocks:
        return "Stood on a mark, " + unitsText(lesson.units) + " in";
    case AttackKind::Sweep:
        return "Stood in the arc, " + unitsText(lesson.units) + " in";
    case AttackKind::Charge:
        return "Stood in the lane, " + unitsText(lesson.units) + " in";
    case AttackKind::Slam:
        break;
    }
    return (lesson.rollAvoids ? "No dodge, " : "Stood ") + unitsText(lesson.units) + " inside the rim";
}

std::string answerTo(const Lesson& lesson) {
    switch (lesson.kind) {
    case AttackKind::Wave:
        return "Jump just before the wave reaches you.";
    case AttackKind::Beam:
        return lesson.rollAvoids ? "Step off the line, or roll through." : "Step off the line.";
    case AttackKind::Rocks:
        return "Step between the marks.";
    case AttackKind::Sweep:
        if (lesson.jumpable)
            return "Jump just before the arm comes round.";
        return lesson.rollAvoids ? "Leave the arc, or roll through the arm."
                                 : "Leave the arc before the arm swings.";
    case AttackKind::Charge:
        return lesson.rollAvoids ? "Leave the lane, or roll as it arrives."
                                 : "Leave the lane before it sets off.";
    case AttackKind::Slam:
        break;
    }
    return lesson.rollAvoids ? "Dodge just before the fists land."
                             : "Leave the red disc before the fists land.";
}

} // namespace

std::string whatWentWrong(const Lesson& lesson) {
    const bool jumped = lesson.button == Button::Jump;
    const std::string acted = jumped ? "Jumped " : "Dodged ";
    switch (lesson.mistake) {
    case Mistake::TooEarly:
        return acted + secondsText(lesson.ticks) + " too early";
    case Mistake::TooLate:
        return acted + secondsText(lesson.ticks) + " too late";
    case Mistake::NoTimingWorks:
        return std::string("No timing of that ") + (jumped ? "jump" : "dodge") + " avoids it";
    case Mistake::OnCooldown:
        return "Dodge still on cooldown for " + secondsText(lesson.ticks);
    case Mistake::MidSwing:
        return "Rooted by your swing for " + secondsText(lesson.ticks) + " more";
    case Mistake::JumpDoesNotAvoid:
        return "A jump does not avoid " + nameOf(lesson.kind);
    case Mistake::RollDoesNotAvoid:
        return "A roll does not avoid " + nameOf(lesson.kind);
    case Mistake::OutsideDrawing:
        return "Hit " + unitsText(lesson.units) + " outside its drawing";
    case Mistake::NoAnswer:
        break;
    }
    return nothingTried(lesson);
}

std::string whatToTry(const Lesson& lesson) {
    switch (lesson.mistake) {
    case Mistake::TooEarly:
        return lesson.button == Button::Jump ? "You landed too soon. Let it come closer."
                                             : "The roll wore off. Wait a little longer.";
    case Mistake::NoTimingWorks:
        return "Be somewhere else when it strikes.";
    case Mistake::OnCooldown:
        return "Save your dodge for the strike itself.";
    case Mistake::MidSwing:
        return "Swing only while the weak point glows.";
    case Mistake::OutsideDrawing:
        return "It hits wider than it looks. Keep clear.";
    default:
        return answerTo(lesson);
    }
}

} // namespace golem
