import QtQuick
import QtQuick3D
import Golem.App
import Golem.Ui

// The clip picker's preview. Dragging turns the model.
View3D {
    id: view

    required property ClipPreview preview

    renderMode: View3D.Underlay
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Transparent
        tonemapMode: SceneEnvironment.TonemapModeNone
    }

    PerspectiveCamera {
        position: Qt.vector3d(0, 5, 15)
        eulerRotation.x: -6.5
        fieldOfView: 37
        clipNear: 1
        clipFar: 60
    }

    CharacterNode {
        character: view.preview

        SkinnedRigNodes {
            rig: view.preview.rig
            character: view.preview
            light: view.preview.light
        }
    }

    Model {
        geometry: view.preview.floor
        materials: LitMaterial {
            light: view.preview.light
        }
    }

    MouseArea {
        property real lastX: 0

        anchors.fill: parent
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: lastX = mouseX
        onPositionChanged: {
            view.preview.turnBy((mouseX - lastX) / 2);
            lastX = mouseX;
        }
    }
}
