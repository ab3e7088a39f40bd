import QtQuick
import QtQuick3D
import Golem.App

CustomMaterial {
    id: material

    // Each of a custom material's own properties becomes a uniform, except objects such as this.
    required property SceneLight light
    readonly property vector3d toKeyLight: material.light.toKeyLight
    readonly property matrix4x4 lamps: material.light.lamps
    readonly property matrix4x4 climate: material.light.climate
    readonly property matrix4x4 air: material.light.air
    readonly property vector4d mood: material.light.mood
    readonly property real arenaRadius: material.light.arenaRadius

    shadingMode: CustomMaterial.Unshaded
    vertexShader: "qrc:/shaders/solid.vert"
    fragmentShader: "qrc:/shaders/solid-plain.frag"
}
