import QtQuick
import Golem.App
import Golem.Ui

// How a game of Threefold went.
Rectangle {
    id: panel

    required property Journey journey
    required property bool won
    readonly property real cell: (width - 24) / 3

    function figure(score: int): string {
        return score.toLocaleString(Qt.locale(), "f", 0);
    }

    implicitHeight: 118
    radius: 13
    color: Theme.panel
    border.color: Theme.panelEdge

    Row {
        x: 12
        y: 12

        ResultStat {
            width: panel.cell
            unit: 0.92
            label: qsTr("SCORE")
            value: panel.figure(panel.journey.score)
            colour: Theme.gold
        }

        ResultStat {
            width: panel.cell
            unit: 0.92
            label: qsTr("TIME")
            value: panel.journey.time
        }

        ResultStat {
            width: panel.cell
            unit: 0.92
            label: panel.won ? qsTr("DEFEATS") : qsTr("HAUNTS")
            value: panel.won ? panel.journey.defeats : panel.journey.spawnersDestroyed
            colour: Theme.cyan
        }
    }

    Rectangle {
        x: 16
        y: 76
        width: panel.width - 32
        height: 1
        color: Theme.panelEdge
    }

    ResultText {
        y: 88
        width: panel.width
        size: 13
        caption: true
        horizontalAlignment: Text.AlignHCenter
        color: panel.journey.newBest ? Theme.gold : Theme.muted
        text: !panel.journey.earning ? qsTr("PRACTICE · THE SCORE IS NOT KEPT") : panel.journey.newBest ? qsTr("NEW BEST SCORE") : qsTr("BEST SCORE %1").arg(panel.figure(panel.journey.bestScore))
    }
}
