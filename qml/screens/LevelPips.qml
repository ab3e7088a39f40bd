pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// "LEVEL 2", and a diamond for each level, filled as far as this one.
Row {
    id: pips

    required property Journey journey

    spacing: 10

    Capitals {
        rightPadding: 4
        text: qsTr("LEVEL %1").arg(pips.journey.level)
        color: Theme.cyan
        font.pixelSize: 16
        font.weight: Font.Bold
        font.letterSpacing: 3
    }

    Repeater {
        model: pips.journey.levelNames.length

        Diamond {
            required property int index

            y: (pips.height - height) / 2
            color: index < pips.journey.level ? Theme.cyan : "transparent"
            border.color: Qt.alpha(Theme.cyan, 0.7)
        }
    }
}
