pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

// The last few attacks: OK for each that was avoided, and X for each that hit.
Row {
    id: strip

    required property real unit
    required property list<bool> outcomes

    spacing: Math.round(4 * strip.unit)
    layer.enabled: true

    Repeater {
        model: strip.outcomes.length

        Rectangle {
            id: chip

            required property int index
            readonly property bool avoided: strip.outcomes[chip.index] ?? false

            width: Math.round(25 * strip.unit)
            height: Math.round(17 * strip.unit)
            radius: 4 * strip.unit
            color: chip.avoided ? Theme.panel : Theme.danger
            border.color: chip.avoided ? "#804de3ff" : Theme.danger

            Text {
                anchors.centerIn: parent
                font.family: Theme.bodyFont
                font.weight: Font.Bold
                font.pixelSize: Math.round(10 * strip.unit)
                color: chip.avoided ? Theme.cyan : Theme.night
                text: chip.avoided ? "OK" : "X"
            }
        }
    }
}
