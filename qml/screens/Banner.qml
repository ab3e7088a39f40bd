import QtQuick
import Golem.Ui

// A dark strip across the middle of the view, which fades at its ends, to carry words over the scene.
Rectangle {
    id: card

    property real strength: 0.92

    anchors.horizontalCenter: parent.horizontalCenter
    width: Math.min(parent.width, 980)
    gradient: Gradient {
        orientation: Gradient.Horizontal

        GradientStop {
            position: 0
            color: Qt.alpha(Theme.night, card.width < 700 ? 0.8 : 0)
        }
        GradientStop {
            position: 0.18
            color: Qt.alpha(Theme.night, card.strength)
        }
        GradientStop {
            position: 0.82
            color: Qt.alpha(Theme.night, card.strength)
        }
        GradientStop {
            position: 1
            color: Qt.alpha(Theme.night, card.width < 700 ? 0.8 : 0)
        }
    }
}
