#include "app/play/scene/SceneLight.h"
#include "app/play/scene/shapes/Easing.h"

namespace golem {
namespace {

QMatrix4x4 fromColumns(std::initializer_list<QVector4D> columns) {
    QMatrix4x4 matrix;
    for (int index = 0; const QVector4D column : columns)
        matrix.setColumn(index++, column);
    return matrix;
}

} // namespace

art::Climate art::Climate::toward(const Climate& other, float share) const {
    if (share <= 0)
        return *this;
    Climate mixed{.wash = blend(wash, other.wash, share),
                  .keyOutside = blend(keyOutside, other.keyOutside, share)};
    for (const auto part : {&Climate::key, &Climate::rim, &Climate::sky, &Climate::ground, &Climate::fog})
        mixed.*part = blend(this->*part, other.*part, share);
    for (const auto part : {&Climate::washDark, &Climate::washBright})
        mixed.*part = wash > 0 ? blend(this->*part, other.*part, share) : other.*part;
    return mixed;
}

QMatrix4x4 SceneLight::climate() const {
    return fromColumns({{m_climate.key, m_climate.keyOutside},
                        {m_climate.rim, 0},
                        {m_climate.sky, 0},
                        {m_climate.ground, 0}});
}

QMatrix4x4 SceneLight::air() const {
    return fromColumns({{m_climate.fog, 0}, {m_climate.washDark, m_climate.wash}, {m_climate.washBright, 0}});
}

void SceneLight::show(double arenaRadius, const art::Lamp& one, const art::Lamp& other, QVector4D mood,
                      const art::Climate& climate) {
    if (arenaRadius != m_arenaRadius || mood != m_mood || climate != m_climate) {
        m_arenaRadius = arenaRadius;
        m_climate = climate;
        m_mood = mood;
        emit changed();
    }
    m_lamps = fromColumns({{one.position, 0}, {one.colour, 0}, {other.position, 0}, {other.colour, 0}});
    emit lampsMoved();
}

} // namespace golem
