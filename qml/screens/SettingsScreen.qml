pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

MenuScreen {
    id: screen

    readonly property SettingsList list: game.settingsList
    readonly property int mostRows: 11 // Of any page, so that the frame keeps its size.
    readonly property real rowHeight: Math.min(upright ? 52 : 44, (height - 220) / mostRows)

    function leave(): void {
        game.playMenuConfirm();
        game.screens.showSettings(false);
    }

    onStepped: step => {
        if (step === MenuInput.Back) {
            leave();
        } else {
            list.take(step);
            game.playMenuMove(); // After the change, so that a volume is set by ear.
        }
    }
    Component.onCompleted: list.select(0, 0)

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(Theme.night, 0.92)
    }

    Column {
        anchors.centerIn: parent
        width: Math.min(720, screen.width - 40)
        spacing: 8

        Heading {
            width: parent.width
            size: 44
            text: qsTr("SETTINGS")
        }

        Row {
            Repeater {
                model: [qsTr("General"), qsTr("Keyboard"), qsTr("Gamepad")]

                SettingsTab {
                    game: screen.game
                }
            }
        }

        Column {
            id: rows

            width: parent.width
            height: screen.mostRows * screen.rowHeight

            Repeater {
                model: screen.list

                SettingsRow {
                    width: rows.width
                    height: screen.rowHeight
                    game: screen.game
                }
            }
        }

        Prose {
            width: parent.width
            height: 26
            leftPadding: 16
            verticalAlignment: Text.AlignVCenter
            text: screen.list.help
            color: screen.list.capturing ? Theme.gold : Theme.muted
            lineHeight: 1
            font.pixelSize: 14
        }

        Item {
            width: parent.width
            height: 36

            Row {
                x: 16
                anchors.verticalCenter: parent.verticalCenter
                visible: screen.game.controls.device !== Controls.Touch
                spacing: 16

                Prompt {
                    key: screen.game.hints.page
                    does: qsTr("Page")
                }

                Prompt {
                    visible: screen.list.onBinding
                    key: screen.game.hints.accept
                    does: qsTr("Rebind")
                }

                Prompt {
                    visible: screen.list.onBinding
                    key: screen.game.hints.erase
                    does: qsTr("Clear")
                }
            }

            Rectangle {
                anchors.right: parent.right
                width: back.width + 28
                height: parent.height
                radius: 3
                color: Qt.alpha(Theme.text, backArea.aimedAt ? 0.16 : 0.06)

                Prompt {
                    id: back

                    anchors.centerIn: parent
                    key: screen.game.controls.device === Controls.Touch ? "←" : screen.game.hints.back
                    does: qsTr("Back")
                }

                HoverArea {
                    id: backArea

                    controls: screen.game.controls
                    onClicked: screen.leave()
                }
            }
        }
    }
}
