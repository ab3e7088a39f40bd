pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Golem.App

// A node for each joint of a rig.
Repeater3D {
    id: nodes

    required property JointRig rig
    required property Material material
    // If it is set, each piece is drawn a second time with this.
    property Material overlay: null

    visible: nodes.rig.shown
    model: nodes.rig.joints

    Model {
        id: piece

        required property RigJoint modelData

        visible: piece.modelData.shown
        geometry: piece.modelData.geometry
        position: piece.modelData.position
        eulerRotation: piece.modelData.angles
        materials: [nodes.material]

        Model {
            visible: nodes.overlay !== null
            geometry: piece.geometry
            castsShadows: false
            materials: nodes.overlay ? [nodes.overlay] : []
        }
    }
}
