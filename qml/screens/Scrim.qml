import QtQuick
import Golem.Ui

// Darkens the scene behind a menu's text, and least where the fighters stand.
Rectangle {
    id: scrim

    required property bool upright
    // How far the text reaches from the left edge, or from the top of an upright view.
    required property real reach
    property real least: 0.15
    readonly property real share: Math.min(reach / (upright ? height : width), 0.58)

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
            position: scrim.share - 0.04
            color: scrim.shade(0.7)
        }
        GradientStop {
            position: scrim.share + 0.1
            color: scrim.shade(0)
        }
        GradientStop {
            position: Math.max(0.56, scrim.share + 0.11)
            color: scrim.shade(0)
        }
        GradientStop {
            position: 0.72
            color: scrim.shade(scrim.upright ? 0.78 : 0)
        }
        GradientStop {
            position: 1
            color: scrim.shade(scrim.upright ? 0.92 : 0.35)
        }
    }
}
