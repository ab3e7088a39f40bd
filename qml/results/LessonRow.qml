import QtQuick
import Golem.Ui

Rectangle {
    id: row

    required property real unit
    required property bool selected
    required property string when
    required property string attack
    required property string damage
    required property string mistake
    required property string advice
    readonly property bool lit: selected || hover.hovered

    signal chosen

    radius: 7 * unit
    color: lit ? Qt.alpha(Theme.cyan, 0.13) : Qt.alpha(Theme.text, 0.05)
    border.color: selected ? Theme.cyan : "transparent"
    border.width: Math.max(1, 1.5 * unit)
    Accessible.role: Accessible.Button
    Accessible.name: attack + ": " + mistake

    Column {
        id: source
        x: 12 * row.unit
        width: 96 * row.unit
        anchors.verticalCenter: row.verticalCenter
        spacing: 3 * row.unit

        ResultText {
            width: source.width
            size: 12 * row.unit
            color: Theme.danger
            font.weight: Font.Bold
            text: row.attack
        }

        ResultText {
            width: source.width
            size: 12 * row.unit
            color: Theme.muted
            text: row.when + "  −" + row.damage
        }
    }

    Column {
        id: lesson
        anchors { left: source.right; right: play.left; margins: 6 * row.unit; verticalCenter: row.verticalCenter }
        spacing: row.unit

        ResultText {
            width: lesson.width
            size: 15 * row.unit
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11 * row.unit
            text: row.mistake
        }

        ResultText {
            width: lesson.width
            size: 13 * row.unit
            color: Theme.muted
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11 * row.unit
            text: row.advice
        }
    }

    ResultText {
        id: play
        anchors { right: row.right; rightMargin: 12 * row.unit; verticalCenter: row.verticalCenter }
        size: 12 * row.unit
        color: row.lit ? Theme.cyan : Theme.muted
        text: "▶"
    }

    HoverHandler {
        id: hover
        cursorShape: Qt.PointingHandCursor
    }

    TapHandler {
        onTapped: row.chosen()
    }
}
