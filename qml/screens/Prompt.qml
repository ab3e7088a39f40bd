import QtQuick
import Golem.Ui

// A key or a button, and what it does.
Row {
    id: prompt

    required property string key
    required property string does

    spacing: 8

    Rectangle {
        width: Math.max(height, name.width + 14)
        height: 22
        radius: 4
        color: Qt.alpha(Theme.text, 0.08)
        border.color: Qt.alpha(Theme.text, 0.25)

        Prose {
            id: name

            anchors.centerIn: parent
            text: prompt.key
            lineHeight: 1
            font.pixelSize: 12
            font.weight: Font.DemiBold
        }
    }

    Prose {
        anchors.verticalCenter: parent.verticalCenter
        text: prompt.does
        color: Theme.muted
        lineHeight: 1
        font.pixelSize: 13
    }
}
