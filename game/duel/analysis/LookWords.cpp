#include "game/duel/analysis/LookWords.h"

namespace golem::duel {
namespace {

/// For a look that suits any shape.
LookWords wordsByShape(const Hit& hit) {
    const bool flies = hit.travel == Travel::Ahead;
    const bool lingers = hit.every != unset;
    const char* name = flies                         ? "the shot"
                       : hit.form == Form::Ring      ? "the wave"
                       : hit.from == Placement::Boss ? "the blow"
                       : lingers                     ? "the pool"
                                                     : "the blast";
    const char* stood = flies ? "Stood in its path" : "Stood in it, {} in";
    const auto with = [&](const char* advice, const char* call) {
        return LookWords{name, stood, advice, call, call, nullptr};
    };
    if (lingers && !flies)
        return with("Get out of it, and stay out.", "GET CLEAR, AND STAY CLEAR");
    if (hit.parryable)
        return with("Raise your guard as the glint flashes.", "PARRY THE GLINT");
    if (hit.jumpAvoids)
        return with("Jump just before it reaches you.", "JUMP IT");
    if (hit.rollAvoids)
        return flies ? with("Step out of its path, or roll through.", "SIDESTEP, OR ROLL THROUGH")
                     : with("Leave the mark, or roll as it lands.", "ROLL THROUGH IT");
    if (hit.blockable)
        return with("Leave the mark, or hold your guard.", "GUARD, OR GET CLEAR");
    return with("Leave the mark before it lands.", "GET OFF THE MARK");
}

} // namespace

Hit asAnswered(Hit hit, const HeroTuning& hero) {
    hit.rollAvoids = hit.rollAvoids && hero.dodge.enabled;
    hit.jumpAvoids = hit.jumpAvoids && hero.jumps && hit.height < hero.jumpHeight();
    hit.blockable = hit.blockable && hero.guard.enabled;
    hit.parryable = hit.parryable && hero.guard.parry > 0;
    return hit;
}

LookWords wordsFor(const Hit& hit) {
    const bool rolls = hit.rollAvoids;
    // clang-format off
    switch (hit.look) {
    case Look::GroundWave:
        return {"the wave", "No jump as the wave passed", "Jump just before the wave reaches you.",
                "JUMP THE WAVE", "JUMP EACH WAVE", "GROUND SLAM", "DOUBLE SLAM"};
    case Look::Ray:
        return {"the beam", "Stood on the line, {} in", rolls ? "Step off the line, or roll through." : "Step off the line.",
                "STEP OFF THE LINE", "STEP OFF EACH LINE", "BEAM", "TWIN BEAM"};
    case Look::FallingRocks:
        return {"the rocks", "Stood on a mark, {} in", "Step between the marks.",
                "STEP BETWEEN THE ROCKS", "STEP BETWEEN THE ROCKS", "FALLING ROCKS"};
    case Look::SwungArm: {
        if (hit.jumpAvoids)
            return {"the sweep", "Stood in the arc, {} in", "Jump just before the arm comes round.",
                    "JUMP THE SWEEP", "JUMP EACH SWEEP", "LOW SWEEP"};
        const char* call = rolls ? "ROLL THROUGH THE SWEEP" : "GET OUT OF THE ARC";
        return {"the sweep", "Stood in the arc, {} in",
                rolls ? "Leave the arc, or roll through the arm." : "Leave the arc before the arm swings.", call, call, "SWEEP"};
    }
    case Look::Stampede:
        return {"the charge", "Stood in the lane, {} in",
                rolls ? "Leave the lane, or roll as it arrives." : "Leave the lane before it sets off.",
                "GET OUT OF THE LANE", "GET OUT OF THE LANE", "CHARGE"};
    case Look::Shockwave:
        break;
    default:
        return wordsByShape(hit);
    }
    const char* call = rolls ? "RED TELEGRAPH — DODGE" : "RED TELEGRAPH — GET CLEAR";
    return {"the shockwave", rolls ? "No dodge, {} inside the rim" : "Stood {} inside the rim",
            rolls ? "Dodge just before the fists land." : "Leave the red disc before the fists land.",
            call, call, call, nullptr, "SHOCKWAVE"};
    // clang-format on
}

} // namespace golem::duel
