#include "app/play/scene/SceneLight.h"

namespace golem {

void SceneLight::show(double arenaRadius, const art::Lamp& one, const art::Lamp& other, QVector4D mood) {
    if (arenaRadius != m_arenaRadius || mood != m_mood) {
        m_arenaRadius = arenaRadius;
        m_mood = mood;
        emit changed();
    }
    int column = 0;
    for (const art::Lamp& lamp : {one, other}) {
        m_lamps.setColumn(column++, {lamp.position, 0});
        m_lamps.setColumn(column++, {lamp.colour, 0});
    }
    emit lampsMoved();
}

} // namespace golem
