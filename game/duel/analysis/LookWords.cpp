#include "game/duel/analysis/LookWords.h"

namespace golem::duel {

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
    }
    const char* call = rolls ? "RED TELEGRAPH — DODGE" : "RED TELEGRAPH — GET CLEAR";
    return {"the shockwave", rolls ? "No dodge, {} inside the rim" : "Stood {} inside the rim",
            rolls ? "Dodge just before the fists land." : "Leave the red disc before the fists land.",
            call, call, call, nullptr, "SHOCKWAVE"};
    // clang-format on
}

} // namespace golem::duel
