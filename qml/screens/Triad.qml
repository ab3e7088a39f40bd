pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

// Threefold's emblem.
Item {
    id: triad

    required property color colour

    height: width * 0.86

    Repeater {
        model: [Qt.point(0.5, 0.24), Qt.point(0.22, 0.62), Qt.point(0.78, 0.62)]

        Diamond {
            required property point modelData

            x: modelData.x * triad.width - width / 2
            y: modelData.y * triad.width - width / 2
            width: 0.33 * triad.width
            color: triad.colour
        }
    }
}
