import QtQuick
import QtQuick3D
import Golem.App

CustomMaterial {
    id: material

    // Each of a custom material's own properties becomes a uniform, except objects such as this.
    required property SceneModel scene
    readonly property vector3d toKeyLight: material.scene.toKeyLight
    readonly property matrix4x4 lamps: material.scene.lamps
    readonly property real arenaRadius: material.scene.arenaRadius

    shadingMode: CustomMaterial.Unshaded
    vertexShader: "qrc:/shaders/solid.vert"
    fragmentShader: "qrc:/shaders/solid-plain.frag"
}
