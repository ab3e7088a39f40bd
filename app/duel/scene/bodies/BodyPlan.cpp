#include "app/duel/scene/bodies/BodyPlan.h"

#include "app/play/scene/shapes/Pruning.h"

namespace golem::art {

QMatrix4x4 BodyPlan::Crystal::grown(float stages) const {
    QMatrix4x4 longer = place;
    longer.scale(1 + 0.3F * stages, 1 + 0.4F * stages, 1 + 0.3F * stages);
    return longer;
}

const BodyPlan& BodyPlan::of(duel::BodyLook look) {
    constexpr std::array makers{golemPlan, jailerPlan, oraclePlan, dancerPlan, titanPlan};
    static std::array<std::optional<BodyPlan>, makers.size()> built;
    std::optional<BodyPlan>& kept = built.at(std::size_t(look));
    if (kept)
        return *kept;
    BodyPlan& plan = kept.emplace(makers.at(std::size_t(look))());
    for (Piece& piece : plan.pieces) {
        piece.exposed = piece.mesh;
        for (const Piece& other : plan.pieces)
            if (&other != &piece && other.joint == piece.joint && other.convex && other.staysOn())
                piece.exposed = uncovered(piece.exposed, other.mesh);
    }
    return plan;
}

} // namespace golem::art
