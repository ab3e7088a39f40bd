#pragma once

#include "app/duel/scene/fighters/BuiltInBody.h"
#include "app/duel/scene/fighters/ImportedBody.h"
#include "game/duel/rules/Camera.h"

namespace golem {

/// The boss in one frame, in whichever body its looks give it.
class BossModel : public golem::CharacterModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a SceneModel")
    /// Only one of these two shows anything.
    Q_PROPERTY(golem::JointRig* builtIn READ builtIn CONSTANT)
    Q_PROPERTY(golem::SkinnedRig* imported READ imported CONSTANT)

public:
    BossModel();

    JointRig* builtIn() { return &m_builtIn.rig(); }
    SkinnedRig* imported() { return &m_imported.rig(); }
    BossLook& look() { return m_look; }
    const art::BossBody& body() const { return *m_body; }
    /// In its first stage.
    art::Colour glow() const { return m_builtIn.plan().glow; }
    /// For the camera.
    duel::Figure figure(const FightFrame& frame) const;

    art::Sockets follow(art::Canvas& canvas, const art::BossState& state) {
        return m_body->pose(canvas, state, *this);
    }

private:
    void chooseBody();

    BossLook m_look;
    art::BuiltInBody m_builtIn;
    art::ImportedBody m_imported{m_look};
    art::BossBody* m_body = &m_builtIn;
};

} // namespace golem
