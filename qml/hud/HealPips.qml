pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

// A cross for each healing that is left, or one and a number where there are many.
Row {
    id: pips

    required property real unit
    required property int count
    readonly property bool many: count > 5

    visible: count > 0
    spacing: Math.round(5 * unit)
    layer.enabled: true

    Repeater {
        model: pips.many ? 1 : Math.max(pips.count, 0)

        Rectangle {
            width: Math.round(20 * pips.unit)
            height: width
            radius: width / 2
            color: Theme.panel
            border.color: Qt.alpha(Theme.leaf, 0.7)

            Repeater {
                model: 2

                Rectangle {
                    required property int index

                    anchors.centerIn: parent
                    width: 2 * Math.round(5 * pips.unit)
                    height: 3 * pips.unit
                    rotation: 90 * index
                    color: Theme.leaf
                }
            }
        }
    }

    HudText {
        anchors.verticalCenter: parent.verticalCenter
        visible: pips.many
        size: 15 * pips.unit
        color: Theme.leaf
        text: pips.count
    }
}
