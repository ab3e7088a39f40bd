import QtQuick
import Golem.App
import Golem.Ui

Rectangle {
    id: cell

    required property Controls controls
    required property string text
    required property bool selected
    required property bool listening

    signal aimed
    signal clicked

    radius: 4
    color: selected && !listening ? Theme.gold : Qt.alpha(Theme.text, text === "" ? 0 : 0.08)
    border.color: selected ? Theme.gold : Qt.alpha(Theme.text, text === "" ? 0.08 : 0.22)

    Prose {
        anchors.fill: parent
        anchors.margins: 3
        text: cell.listening ? qsTr("Press…") : cell.text
        color: cell.listening ? Theme.gold : cell.selected ? Theme.night : Theme.text
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        lineHeight: 1
        font.pixelSize: 14
        font.weight: Font.DemiBold
    }

    HoverArea {
        controls: cell.controls
        onAimed: cell.aimed()
        onClicked: cell.clicked()
    }
}
