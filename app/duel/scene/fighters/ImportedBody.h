#pragma once

#include "app/duel/looks/BossLook.h"
#include "app/duel/scene/fighters/BossBody.h"
#include "app/play/scene/rigs/SkinnedRig.h"

namespace golem::art {

/// A designer's model as the boss. It is posed only while its look has a skeleton.
class ImportedBody final : public BossBody {
public:
    explicit ImportedBody(const BossLook& look) : m_look(look) {}

    SkinnedRig& rig() { return m_rig; }

    Sockets pose(Canvas& canvas, const BossState& state, CharacterModel& character) override;
    void drawGlow(Canvas& canvas, const BossState& state) const override;
    float hides(Point point, Point eye) const override;
    std::optional<Colour> chips() const override { return {}; }

private:
    const BossLook& m_look;
    SkinnedRig m_rig;
    Point m_core;
    std::vector<Point> m_probes; ///< Spread over the body, in the world.
};

} // namespace golem::art
