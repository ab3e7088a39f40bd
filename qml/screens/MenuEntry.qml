import QtQuick
import Golem.Ui

Rectangle {
    id: entry

    required property MenuList list
    property alias text: label.text
    property string caption
    // The screen's main way on: larger, and outlined even when it is not selected.
    property bool primary: false
    readonly property bool selected: list.current === entry && !list.dimmed
    readonly property real inset: list.across ? 16 : 40

    signal chosen

    width: list.across ? label.width + 2 * (primary ? 26 : inset) : list.width
    height: list.entryHeight + (primary ? 8 : 0)
    radius: 3
    color: selected ? (area.pressed ? Qt.darker(Theme.gold, 1.15) : Theme.gold) : Qt.alpha(Theme.gold, primary ? 0.07 : 0)
    border.color: Qt.alpha(Theme.gold, 0.55)
    border.width: primary && !selected ? 1.5 : 0
    Accessible.role: Accessible.Button
    Accessible.name: text

    Diamond {
        x: 17
        anchors.verticalCenter: parent.verticalCenter
        width: 7
        visible: !entry.list.across
        color: entry.selected ? Theme.night : Qt.alpha(Theme.muted, 0.45)
    }

    Capitals {
        id: label

        x: entry.list.across ? (entry.width - width) / 2 : entry.inset
        anchors.verticalCenter: parent.verticalCenter
        color: entry.selected ? Theme.night : entry.primary ? Theme.gold : Theme.text
        font.pixelSize: (entry.primary ? 22 : 19) - (entry.list.across ? 3 : 0)
        font.weight: Font.Bold
    }

    Prose {
        anchors.left: label.right
        anchors.right: parent.right
        anchors.margins: 16
        anchors.verticalCenter: parent.verticalCenter
        visible: entry.caption !== ""
        text: entry.caption
        color: entry.selected ? Qt.alpha(Theme.night, 0.75) : Theme.muted
        horizontalAlignment: Text.AlignRight
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        maximumLineCount: 1
        lineHeight: 1
        font.pixelSize: 13
        font.weight: Font.Medium
    }

    Connections {
        function onAccepted(): void {
            if (entry.list.current === entry)
                entry.chosen();
        }

        target: entry.list
    }

    HoverArea {
        id: area

        controls: entry.list.game.controls
        onAimed: entry.list.select(entry)
        onClicked: entry.list.choose(entry)
    }
}
