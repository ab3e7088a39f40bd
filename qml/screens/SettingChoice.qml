pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

Item {
    id: choice

    required property bool selected
    required property string text

    signal turned(bool forward)

    Capitals {
        anchors.centerIn: parent
        text: choice.text
        font.pixelSize: 17
    }

    Repeater {
        model: 2

        Prose {
            required property int index

            x: index * (choice.width - width)
            width: 28
            height: choice.height - 4
            text: index === 0 ? "‹" : "›"
            color: choice.selected ? Theme.gold : Theme.muted
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            lineHeight: 1
            font.pixelSize: 24
        }
    }

    MouseArea {
        anchors.fill: parent
        onClicked: mouse => choice.turned(mouse.x > width / 3)
    }
}
