import QtQuick
import QtQuick3D
import Golem.App
import Golem.Ui

// Threefold, from the side. Its light is already in the meshes' colours.
SceneView {
    id: view

    readonly property ThreefoldScene scene: ThreefoldScene {
        fight: view.fight
        aspect: view.aspect
    }

    CustomCamera {
        position: view.scene.eye
        projection: view.scene.projection
    }

    Model {
        geometry: view.scene.nearby
        materials: [painted]
    }

    Model {
        geometry: view.scene.tiled
        depthBias: 100
        materials: CustomMaterial {
            shadingMode: CustomMaterial.Unshaded
            vertexShader: "qrc:/shaders/tiled.vert"
            fragmentShader: "qrc:/shaders/tiled.frag"
            cullMode: Material.NoCulling
        }
    }

    Model {
        geometry: view.scene.faraway
        depthBias: 200
        materials: [painted]
    }

    Model {
        geometry: view.scene.glows
        materials: GlowMaterial {}
    }

    CustomMaterial {
        id: painted

        shadingMode: CustomMaterial.Unshaded
        vertexShader: "qrc:/shaders/glow.vert"
        fragmentShader: "qrc:/shaders/backdrop.frag"
        cullMode: Material.NoCulling
    }
}
