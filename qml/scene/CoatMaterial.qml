import QtQuick
import Golem.App
import Golem.Ui

// The lit material of a character, under whatever flash, dye or outline it wears.
LitMaterial {
    id: material

    required property CharacterModel character
    readonly property matrix4x4 tints: material.character.tints
    readonly property vector4d dye: material.character.dye
    readonly property vector4d outline: material.character.outline
    // Its opacity, and the share of the way to the eye by which it is brought forward.
    property vector2d veiled: Qt.vector2d(1, 0)

    vertexShader: "qrc:/shaders/joint.vert"
}
