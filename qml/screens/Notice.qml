import QtQuick
import Golem.Ui

Rectangle {
    id: notice

    property alias text: words.text

    anchors.right: parent.right
    anchors.rightMargin: 24
    y: parent.width < 860 ? 8 : 108
    width: words.contentWidth + 50
    height: words.height + 22
    visible: text !== ""
    radius: 6
    color: Qt.alpha(Theme.panel, 0.96)
    border.color: Qt.alpha(Theme.gold, 0.5)

    Diamond {
        x: 16
        anchors.verticalCenter: parent.verticalCenter
        width: 7
        color: Theme.gold
    }

    Prose {
        id: words

        x: 35
        y: 12
        width: 400
        wrapMode: Text.Wrap
        lineHeight: 1.1
        font.pixelSize: 14
    }
}
