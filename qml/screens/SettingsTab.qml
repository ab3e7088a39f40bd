import QtQuick
import Golem.Ui
import Golem.App

Rectangle {
    id: tab

    required property Game game
    required property int index
    required property string modelData
    readonly property bool open: game.settingsList.page === index
    readonly property bool selected: open && game.settingsList.row < 0

    width: label.width + 32
    height: 36
    radius: 3
    color: Qt.alpha(Theme.gold, selected ? 1 : 0)

    Capitals {
        id: label

        anchors.centerIn: parent
        text: tab.modelData
        color: tab.selected ? Theme.night : tab.open ? Theme.gold : area.aimedAt ? Theme.text : Theme.muted
        font.pixelSize: 17
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: label.width
        height: 2
        visible: tab.open
        color: Theme.gold
    }

    HoverArea {
        id: area

        controls: tab.game.controls
        onClicked: tab.game.settingsList.page = tab.index
    }
}
