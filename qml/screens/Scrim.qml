import QtQuick
import Golem.Ui

// Darkens the scene behind a menu's text, and least where the fighters stand.
Rectangle {
    id: scrim

    required property bool upright
    // How far the text reaches from the left edge, or from the top of an upright view.
    required property real reach
    // Where an upright view's lower text begins.
    property real footing: 0.72 * height
    // The scene is bright, and has lettering of its own.
    property bool dense: false
    property real least: 0.15
    readonly property real share: Math.min(reach / (upright ? height : width), 0.58)
    readonly property real foot: upright ? Math.max(footing / height + 0.03, share + 0.12) : 0.72

    function shade(strength: real): color {
        return Qt.alpha(Theme.night, Math.max(strength, least));
    }

    anchors.fill: parent
    gradient: Gradient {
        orientation: scrim.upright ? Gradient.Vertical : Gradient.Horizontal

        GradientStop {
            position: 0
            color: scrim.shade(scrim.dense ? 0.94 : 0.9)
        }
        GradientStop {
            position: scrim.share - 0.04
            color: scrim.shade(scrim.dense ? 0.86 : 0.7)
        }
        GradientStop {
            position: scrim.share + 0.1
            color: scrim.shade(0)
        }
        GradientStop {
            position: Math.max(scrim.foot - 0.06, scrim.share + 0.11)
            color: scrim.shade(0)
        }
        GradientStop {
            position: scrim.foot
            color: scrim.shade(scrim.upright ? 0.78 : 0)
        }
        GradientStop {
            position: 1
            color: scrim.shade(scrim.upright ? 0.92 : 0.35)
        }
    }
}
