import QtQuick3D
import Golem.App

Node {
    id: node

    required property CharacterModel character

    position: node.character.position
    eulerRotation: node.character.angles
    scale: node.character.scale
}
