import QtQuick
import Golem.Ui

Item {
    id: slider

    required property bool selected
    required property real share
    required property string text
    readonly property color colour: selected ? Theme.gold : Theme.muted

    signal dragged(real share)
    signal dropped

    Rectangle {
        id: track

        x: 10
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - 76
        height: 4
        radius: 2
        color: Qt.alpha(Theme.text, 0.14)

        Rectangle {
            width: parent.width * slider.share
            height: parent.height
            radius: 2
            color: slider.colour
        }

        Diamond {
            x: parent.width * slider.share - width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: 12
            color: slider.selected ? Theme.gold : Theme.text
        }
    }

    Capitals {
        anchors.right: parent.right
        anchors.rightMargin: 4
        anchors.verticalCenter: parent.verticalCenter
        text: slider.text
        font.pixelSize: 17
        font.letterSpacing: 0.5
    }

    MouseArea {
        width: track.width + 2 * track.x
        height: parent.height
        onPressed: mouse => slider.dragged((mouse.x - track.x) / track.width)
        onPositionChanged: mouse => slider.dragged((mouse.x - track.x) / track.width)
        onReleased: slider.dropped()
    }
}
