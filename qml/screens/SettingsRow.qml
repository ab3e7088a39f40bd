pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

Item {
    id: row

    required property Game game
    required property int index
    required property string label
    required property int kind
    required property string value
    required property real share
    required property var cells
    readonly property SettingsList list: game.settingsList
    readonly property bool selected: list.row === index
    // For the cells, which outlive a removed row for a moment and so must not follow the list themselves.
    readonly property int selectedSlot: selected ? list.slot : -1
    readonly property bool capturing: list.capturing

    function aim(slot: int): void {
        if (!list.capturing)
            list.select(index, slot);
    }

    function press(step: int, slot: int): void {
        list.select(index, slot);
        list.take(step);
        game.playMenuMove();
    }

    Rectangle {
        width: parent.width
        height: parent.height - 2
        radius: 3
        color: row.selected ? Qt.alpha(Theme.gold, 0.13) : Qt.alpha(Theme.text, 0.035)

        Rectangle {
            width: 3
            height: parent.height
            visible: row.selected
            color: Theme.gold
        }

        Prose {
            x: 16
            anchors.verticalCenter: parent.verticalCenter
            text: row.label
            color: row.selected ? Theme.gold : Theme.text
            lineHeight: 1
            font.pixelSize: 16
            font.weight: Font.Medium
        }

        HoverArea {
            controls: row.game.controls
            onAimed: row.aim(row.list.slot)
            onClicked: row.press(MenuInput.Accept, row.list.slot)

            Item {
                id: control

                anchors.right: parent.right
                anchors.rightMargin: 12
                width: row.kind === SettingsList.Binding ? Math.min(row.width * 0.62, 390) : row.width * 0.46
                height: parent.height

                SettingSlider {
                    anchors.fill: parent
                    visible: row.kind === SettingsList.Slider
                    selected: row.selected
                    share: row.share
                    text: row.value
                    onDragged: share => {
                        row.list.select(row.index, 0);
                        row.list.slide(share);
                    }
                    onDropped: row.game.playMenuMove()
                }

                SettingChoice {
                    anchors.fill: parent
                    visible: row.kind === SettingsList.Choice
                    selected: row.selected
                    text: row.value
                    onTurned: forward => row.press(forward ? MenuInput.Right : MenuInput.Left, 0)
                }

                Repeater {
                    model: row.kind === SettingsList.Binding ? 3 : 0

                    BindingCell {
                        required property int index

                        // Not by `parent`, which is null while a page's rows are being removed.
                        x: index * control.width / 3 + 6
                        y: Math.round((control.height - height) / 2)
                        width: control.width / 3 - 6
                        height: Math.min(control.height - 8, 32)
                        controls: row.game.controls
                        text: row.cells[index] ?? ""
                        selected: row.selectedSlot === index
                        listening: selected && row.capturing
                        onAimed: row.aim(index)
                        onClicked: row.press(MenuInput.Accept, index)
                    }
                }
            }
        }
    }
}
