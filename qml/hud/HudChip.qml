import QtQuick
import Golem.Ui

// A word or two on a dark ground, which keeps them legible over a moon or a neon sign.
Rectangle {
    id: chip

    required property real unit
    required property color colour
    required property string text
    property int arrow: 0 // -1 points left, and 1 right.
    readonly property real arrowRoom: chip.arrow === 0 ? 0 : 14 * chip.unit

    width: Math.round(label.implicitWidth + 20 * chip.unit + chip.arrowRoom)
    height: Math.round(24 * chip.unit)
    radius: 7 * chip.unit
    color: Theme.panel
    border.color: Theme.panelEdge
    layer.enabled: true

    HudText {
        id: label

        x: 10.5 * chip.unit + (chip.arrow < 0 ? chip.arrowRoom : 0)
        anchors.baseline: chip.top
        anchors.baselineOffset: Math.round(16.7 * chip.unit)
        size: 13 * chip.unit
        color: chip.colour
        text: chip.text
    }

    Item {
        x: chip.arrow < 0 ? 13 * chip.unit : chip.width - width - 13 * chip.unit
        anchors.verticalCenter: chip.verticalCenter
        width: 9 * chip.unit
        height: width
        visible: chip.arrow !== 0
        rotation: chip.arrow < 0 ? -45 : 135

        Rectangle {
            width: parent.width
            height: 2.5 * chip.unit
            antialiasing: true
            color: chip.colour
        }

        Rectangle {
            width: 2.5 * chip.unit
            height: parent.height
            antialiasing: true
            color: chip.colour
        }
    }
}
