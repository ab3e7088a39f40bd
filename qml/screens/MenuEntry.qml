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
    readonly property bool inRow: list.across || (list.footed && !primary)
    readonly property real labelWidth: Math.ceil(label.width)

    signal chosen

    width: !inRow ? list.width : labelWidth + (!list.across ? list.slack : primary ? 52 : 32)
    height: list.entryHeight + (primary || list.across ? 8 : 0)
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
        visible: !entry.inRow
        color: entry.selected ? Theme.night : Qt.alpha(Theme.muted, 0.45)
    }

    Capitals {
        id: label

        x: entry.inRow ? (entry.width - width) / 2 : 40
        anchors.verticalCenter: parent.verticalCenter
        color: entry.selected ? Theme.night : entry.primary ? Theme.gold : Theme.text
        font.pixelSize: (entry.primary ? 22 : 19) - (entry.list.across ? 3 : entry.inRow ? 4 : 0)
        font.letterSpacing: entry.inRow && !entry.list.across ? 0.8 : 1.7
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
        function onAccepted(accepted: Item): void {
            if (accepted === entry)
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
