import QtQuick3D
import Golem.App
import Golem.Ui

CoatMaterial {
    id: material

    required property RigSurface surface
    readonly property TextureInput picture: TextureInput {}

    vertexShader: "qrc:/shaders/skin.vert"
    cullMode: material.surface.twoSided ? Material.NoCulling : Material.BackFaceCulling
}
