import QtQuick
import QtQuick3D
import Golem.App
import Golem.Ui

SceneView {
    id: view

    readonly property bool low: view.fight.quality === FightModel.Low

    SceneModel {
        id: model

        fight: view.fight
        aspect: view.aspect
    }

    PerspectiveCamera {
        position: model.eye
        rotation: model.gaze
        fieldOfView: model.fieldOfView
        clipNear: 1
        clipFar: 24 * (model.arenaRadius + 10)
    }

    ShadowLight {
        visible: view.high
        rotation: model.keyLightRotation
    }

    // Solids are drawn from the least depthBias up, and then the translucent models from the greatest down.
    Model {
        geometry: model.solids
        materials: [view.high ? shadowedSolid : plainSolid]
    }

    Model {
        geometry: model.floor
        depthBias: 100
        castsShadows: false
        materials: [view.high ? shadowedFloor : view.low ? plainFloor : grainedFloor]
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
