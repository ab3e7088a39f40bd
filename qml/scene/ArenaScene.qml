pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Golem.App
import Golem.Ui

SceneView {
    id: view

    readonly property bool low: view.fight.quality === FightModel.Low

    SceneModel {
        id: scene

        fight: view.fight
        aspect: view.aspect
    }

    PerspectiveCamera {
        position: scene.eye
        eulerRotation: scene.gaze
        fieldOfView: scene.fieldOfView
        clipNear: 1
        clipFar: 24 * (scene.light.arenaRadius + 10)
    }

    ShadowLight {
        visible: view.high
        rotation: scene.light.keyLightRotation
    }

    // Solids are drawn from the least depthBias up, and then the translucent models from the greatest down.
    Fighter {
        character: scene.hero
        rig: scene.hero.rig
        light: scene.light
        shadowed: view.high
        overlay: scene.hero.hidden > 0 ? heroInFront : null
    }

    // As far as the boss hides the hero, the hero is drawn again in front.
    CoatMaterial {
        id: heroInFront

        light: scene.light
        character: scene.hero
        veiled: Qt.vector2d(scene.hero.hidden, scene.hero.broughtForward)
        depthDrawMode: Material.AlwaysDepthDraw
        sourceBlend: CustomMaterial.SrcAlpha
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
    }

    Fighter {
        character: scene.boss
        rig: scene.boss.builtIn
        light: scene.light
        shadowed: view.high

        SkinnedRigNodes {
            rig: scene.boss.imported
            character: scene.boss
            light: scene.light
            shadowed: view.high
        }
    }

    Model {
        geometry: scene.solids
        depthBias: 50
        materials: [view.high ? shadowedSolid : plainSolid]
    }

    Model {
        geometry: scene.floor
        depthBias: 100
        castsShadows: false
        materials: [view.high ? shadowedFloor : view.low ? plainFloor : grainedFloor]
    }

    Model {
        geometry: scene.backdrop
        depthBias: 200
        castsShadows: false
        materials: CustomMaterial {
            readonly property matrix4x4 air: scene.light.air

            shadingMode: CustomMaterial.Unshaded
            vertexShader: "qrc:/shaders/backdrop.vert"
            fragmentShader: "qrc:/shaders/backdrop.frag"
            cullMode: Material.NoCulling
        }
    }

    Model {
        geometry: scene.heavens
        depthBias: 200
        castsShadows: false
        materials: [glow]
    }

    Model {
        geometry: scene.floorGlows
        depthBias: 140
        castsShadows: false
        materials: [glow]
    }

    Repeater3D {
        model: scene.hazards

        Model {
            id: hazard

            required property HazardModel modelData

            visible: hazard.modelData.shown
            geometry: hazard.modelData.geometry
            depthBias: 120
            castsShadows: false
            materials: [glow]
        }
    }

    Model {
        geometry: scene.glows
        depthBias: 100
        castsShadows: false
        materials: [glow]
    }

    Model {
        geometry: scene.ghosts
        castsShadows: false
        materials: LitMaterial {
            light: scene.light
            depthDrawMode: Material.AlwaysDepthDraw
            sourceBlend: CustomMaterial.SrcAlpha
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
        }
    }

    GlowMaterial {
        id: glow
    }

    LitMaterial {
        id: plainSolid

        light: scene.light
    }

    LitMaterial {
        id: shadowedSolid

        light: scene.light
        shadingMode: CustomMaterial.Shaded
        fragmentShader: "qrc:/shaders/solid-shadowed.frag"
    }

    LitMaterial {
        id: plainFloor

        light: scene.light
        vertexShader: "qrc:/shaders/floor.vert"
        fragmentShader: "qrc:/shaders/floor-plain.frag"
    }

    LitMaterial {
        id: grainedFloor

        light: scene.light
        vertexShader: "qrc:/shaders/floor.vert"
        fragmentShader: "qrc:/shaders/grained-floor-plain.frag"
    }

    LitMaterial {
        id: shadowedFloor

        light: scene.light
        shadingMode: CustomMaterial.Shaded
        vertexShader: "qrc:/shaders/floor.vert"
        fragmentShader: "qrc:/shaders/grained-floor-shadowed.frag"
    }
}
