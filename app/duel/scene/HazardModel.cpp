#include "app/duel/scene/HazardModel.h"

#include "app/duel/scene/effects/Marks.h"
#include "app/duel/scene/effects/Strikes.h"
#include "app/duel/scene/effects/Telegraphs.h"

#include <utility>

namespace golem {

void HazardModel::follow(const art::Canvas& scene, std::span<const duel::Hazard> hazards, art::Point muzzle,
                         float reach) {
    m_mesh.clear();
    art::Canvas canvas = scene.into(m_mesh);
    for (const duel::Hazard& hazard : hazards) {
        if (hazard.laidOut())
            art::drawMark(canvas, hazard, muzzle);
        else
            art::drawTelegraph(canvas, hazard);
        art::drawStrike(canvas, hazard, muzzle);
    }
    const bool shown = !m_mesh.vertices.empty();
    if (shown)
        m_geometry.show(m_mesh, reach);
    if (std::exchange(m_shown, shown) != shown)
        emit shownChanged();
}

} // namespace golem
