import QtQuick
import QtQuick3D
import Golem.Meshes
import Golem.Models
import Golem.Ui

View3D {
    id: view

    required property FightModel fight
    readonly property bool low: view.fight.quality === FightModel.Low
    readonly property bool shadowed: view.fight.quality === FightModel.High

    // Antialiasing needs a picture of its own; drawing straight into the window saves two full-screen passes.
    renderMode: view.shadowed ? View3D.Offscreen : View3D.Underlay
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Transparent
        tonemapMode: SceneEnvironment.TonemapModeNone
        antialiasingMode: view.shadowed ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: SceneEnvironment.High
    }

    SceneModel {
        id: model

        fight: view.fight
        aspect: Math.max(view.width, 1) / Math.max(view.height, 1)
    }

    PerspectiveCamera {
        position: model.eye
        rotation: model.gaze
        fieldOfView: model.fieldOfView
        clipNear: 1
        clipFar: 24 * (model.arenaRadius + 10)
    }

    ShadowLight {
        visible: view.shadowed
        rotation: model.keyLightRotation
    }

    // Solids are drawn from the least depthBias up, and then the translucent models from the greatest down.
    Model {
        geometry: model.solids
        materials: [view.shadowed ? shadowedSolid : plainSolid]
    }

    Model {
        geometry: model.floor
        depthBias: 100
        castsShadows: false
        materials: [view.shadowed ? shadowedFloor : view.low ? plainFloor : grainedFloor]
    }

    Model {
        geometry: model.backdrop
        depthBias: 200
        castsShadows: false
        materials: CustomMaterial {
            shadingMode: CustomMaterial.Unshaded
            vertexShader: "qrc:/shaders/glow.vert"
            fragmentShader: "qrc:/shaders/backdrop.frag"
            cullMode: Material.NoCulling
        }
    }

    Model {
        geometry: model.heavens
        depthBias: 200
        castsShadows: false
        materials: GlowMaterial {}
    }

    Model {
        geometry: model.glows
        depthBias: 100
        castsShadows: false
        materials: GlowMaterial {}
    }

    Model {
        geometry: model.ghosts
        castsShadows: false
        materials: LitMaterial {
            scene: model
            depthDrawMode: Material.AlwaysDepthDraw
            sourceBlend: CustomMaterial.SrcAlpha
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
        }
    }

    LitMaterial {
        id: plainSolid

        scene: model
    }

    LitMaterial {
        id: shadowedSolid

        scene: model
        shadingMode: CustomMaterial.Shaded
        fragmentShader: "qrc:/shaders/solid-shadowed.frag"
    }

    LitMaterial {
        id: plainFloor

        scene: model
        vertexShader: "qrc:/shaders/floor.vert"
        fragmentShader: "qrc:/shaders/floor-plain.frag"
    }

    LitMaterial {
        id: grainedFloor

        scene: model
        vertexShader: "qrc:/shaders/floor.vert"
        fragmentShader: "qrc:/shaders/grained-floor-plain.frag"
    }

    LitMaterial {
        id: shadowedFloor

        scene: model
        shadingMode: CustomMaterial.Shaded
        vertexShader: "qrc:/shaders/floor.vert"
        fragmentShader: "qrc:/shaders/grained-floor-shadowed.frag"
    }
}
