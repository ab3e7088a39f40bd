import QtQuick
import Golem.App
import Golem.Ui

Rectangle {
    id: button

    required property ButtonField field
    property alias text: label.text
    // What it is set to, after the label. It may be a user's text.
    property string value
    // A tab has no outline, and is underlined while its page is open.
    property bool tab: false
    property bool open: false
    property real padding: field.compact ? 10 : 20
    readonly property bool selected: field.current === button && !field.lab.fighting && field.game.controls.device !== Controls.Touch
    readonly property bool lit: selected || area.pressed

    signal chosen

    implicitWidth: label.width + 2 * padding + (value === "" ? 0 : setting.implicitWidth + 10)
    implicitHeight: field.compact ? 34 : 38
    radius: 3
    color: Qt.alpha(Theme.gold, lit ? 1 : 0)
    border.color: Qt.alpha(Theme.gold, 0.45)
    border.width: tab || lit ? 0 : 1
    Accessible.role: Accessible.Button
    Accessible.name: text
    Component.onCompleted: field.buttons.push(button)

    Capitals {
        id: label

        x: button.value === "" ? (button.width - width) / 2 : button.padding
        anchors.verticalCenter: parent.verticalCenter
        color: button.lit ? Theme.night : button.open ? Theme.gold : button.tab || button.value !== "" ? Theme.muted : Theme.text
        font.pixelSize: button.field.compact ? 13 : 16
        font.letterSpacing: button.field.compact ? 0.6 : 1.5
        font.weight: Font.Bold
    }

    LabLine {
        id: setting

        x: label.x + label.width + 10
        width: button.width - x - button.padding + 1
        anchors.verticalCenter: parent.verticalCenter
        text: button.value
        color: button.lit ? Theme.night : Theme.text
        font.pixelSize: button.field.compact ? 13 : 14
    }

    Rectangle {
        x: label.x
        y: button.height - 4
        width: label.width
        height: 2
        visible: button.open
        color: label.color
    }

    Connections {
        function onAccepted(accepted: Item): void {
            if (accepted === button)
                button.chosen();
        }

        target: button.field
    }

    HoverArea {
        id: area

        controls: button.field.game.controls
        onAimed: button.field.select(button)
        onClicked: button.field.choose(button)
    }
}
