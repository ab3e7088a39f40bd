import QtQuick
import Golem.Ui

// Darkens the scene behind a menu's text, and least where the fighters stand.
Rectangle {
    id: scrim

    required property bool upright
    property real least: 0.2

    function shade(strength: real): color {
        return Qt.alpha(Theme.night, Math.max(strength, least));
    }

    anchors.fill: parent
    gradient: Gradient {
        orientation: scrim.upright ? Gradient.Vertical : Gradient.Horizontal

        GradientStop {
            position: 0
            color: scrim.shade(0.9)
        }
        GradientStop {
            position: 0.3
            color: scrim.shade(0.72)
        }
        GradientStop {
            position: scrim.upright ? 0.44 : 0.52
            color: scrim.shade(0)
        }
        GradientStop {
            position: 0.56
            color: scrim.shade(0)
        }
        GradientStop {
            position: 0.72
            color: scrim.shade(scrim.upright ? 0.72 : 0)
        }
        GradientStop {
            position: 1
            color: scrim.shade(scrim.upright ? 0.92 : 0.35)
        }
    }
}
