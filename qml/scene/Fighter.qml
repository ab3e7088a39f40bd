import QtQuick3D
import Golem.App
import Golem.Ui

// A character with a built-in body.
CharacterNode {
    id: fighter

    required property JointRig rig
    required property SceneLight light
    required property bool shadowed
    property Material overlay: null

    JointRigNodes {
        rig: fighter.rig
        material: fighter.shadowed ? shadowedCoat : plainCoat
        overlay: fighter.overlay
    }

    CoatMaterial {
        id: plainCoat

        light: fighter.light
        character: fighter.character
    }

    CoatMaterial {
        id: shadowedCoat

        light: fighter.light
        character: fighter.character
        shadingMode: CustomMaterial.Shaded
        fragmentShader: "qrc:/shaders/solid-shadowed.frag"
    }
}
