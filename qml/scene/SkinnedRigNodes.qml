pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Golem.App
import Golem.Ui

// A node for each surface of a designer's model.
Repeater3D {
    id: nodes

    required property SkinnedRig rig
    required property CharacterModel character
    required property SceneLight light
    property bool shadowed: false

    model: nodes.rig.surfaces

    Model {
        id: piece

        required property RigSurface modelData

        geometry: piece.modelData.geometry
        materials: [nodes.shadowed ? shadowedSkin : plainSkin]

        Texture {
            id: image

            textureData: piece.modelData.picture
            generateMipmaps: true
            mipFilter: nodes.shadowed ? Texture.Linear : Texture.Nearest
        }

        SkinMaterial {
            id: plainSkin

            light: nodes.light
            character: nodes.character
            surface: piece.modelData
            picture.texture: image
            fragmentShader: `qrc:/shaders/skin-${piece.modelData.shader}-plain.frag`
        }

        SkinMaterial {
            id: shadowedSkin

            light: nodes.light
            character: nodes.character
            surface: piece.modelData
            picture.texture: image
            shadingMode: CustomMaterial.Shaded
            fragmentShader: `qrc:/shaders/skin-${piece.modelData.shader}-shadowed.frag`
        }
    }
}
