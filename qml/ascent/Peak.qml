pragma ComponentBehavior: Bound
import QtQuick

// The Ascent's emblem: a rising step for each guardian, filled once it is beaten.
Row {
    id: peak

    required property int beaten
    required property color colour

    spacing: 3

    Repeater {
        model: 4

        Rectangle {
            required property int index

            y: 24 - height
            width: 7
            height: 6 * (index + 1)
            color: index < peak.beaten ? peak.colour : Qt.alpha(peak.colour, 0.2)
            border.color: peak.colour
        }
    }
}
