#pragma once

#include "app/play/scene/CharacterModel.h"
#include "app/play/scene/hero/HeroPose.h"
#include "app/threefold/scene/Canvas.h"
#include "app/threefold/scene/figures/Creatures.h"

#include <deque>

namespace golem {

/// Threefold's hero in one frame. While it is mist, this is where its body was left.
class KnightModel : public golem::CharacterModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a ThreefoldScene")

public:
    void follow(const ThreefoldFrame& frame);

    const art::HeroPose& pose() const { return m_pose; }

private:
    art::HeroPose m_pose;
};

/// One enemy in one frame.
class EnemyModel : public golem::CharacterModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a ThreefoldScene")

public:
    void follow(const art::side::Canvas& canvas, const threefold::Enemy& enemy);

    const threefold::Enemy& enemy() const { return m_enemy; }
    Vec2 spot() const { return m_spot; }
    const art::side::Bearing& bearing() const { return m_bearing; }
    /// From 0 to 1, as it rises from its spawner.
    float emerged() const { return m_emerged; }

private:
    threefold::Enemy m_enemy;
    Vec2 m_spot;
    art::side::Bearing m_bearing;
    float m_emerged = 1;
};

/// The models of a frame. A crowd is drawn from them as one mesh, since a node for each limb would cost more
/// than the frame has.
struct Figures {
    void follow(const art::side::Canvas& canvas);

    KnightModel knight;
    std::vector<EnemyModel*> enemies; ///< Those in sight, nearest first.

private:
    std::deque<EnemyModel> m_made; ///< As many as have ever been in sight at once.
};

} // namespace golem
