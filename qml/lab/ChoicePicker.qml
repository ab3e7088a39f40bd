pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// The options for one of the comparison's choices, over the page.
Rectangle {
    id: picker

    required property Game game
    // A Comparison.Choice.
    property int choice: 0
    property list<string> options
    property int current: 0

    function show(wanted: int): void {
        choice = wanted;
        options = game.lab.comparison.options(wanted);
        current = game.lab.comparison.placeOfChosen(wanted);
        visible = true;
    }

    function pick(index: int): void {
        visible = false;
        game.playMenuConfirm();
        game.lab.comparison.choose(choice, index);
    }

    function take(step: int): void {
        if (step === MenuInput.Back) {
            visible = false;
        } else if (step === MenuInput.Accept) {
            pick(current);
        } else if (step === MenuInput.Up || step === MenuInput.Down) {
            current = (current + (step === MenuInput.Down ? 1 : options.length - 1)) % options.length;
            game.playMenuMove();
        }
    }

    visible: false
    color: Qt.alpha(Theme.night, 0.8)

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onClicked: picker.visible = false
    }

    Rectangle {
        anchors.centerIn: parent
        width: Math.min(picker.width - 24, 440)
        height: column.height + 24
        radius: 6
        color: "#0d1126"
        border.color: Theme.panelEdge

        Column {
            id: column

            x: 12
            y: 12
            width: parent.width - 24

            Capitals {
                x: 12
                height: 34
                text: [qsTr("Before, on the left"), qsTr("After, on the right"), qsTr("Both played by")][picker.choice]
                color: Theme.gold
            }

            Repeater {
                model: picker.options.length

                Rectangle {
                    id: option

                    required property int index

                    width: column.width
                    height: 38
                    radius: 3
                    color: Qt.alpha(Theme.gold, picker.current === index ? 1 : 0)
                    Accessible.role: Accessible.Button
                    Accessible.name: label.text

                    LabLine {
                        id: label

                        x: 12
                        width: option.width - 24
                        anchors.verticalCenter: parent.verticalCenter
                        text: picker.options[option.index] ?? ""
                        color: picker.current === option.index ? Theme.night : Theme.text
                        font.pixelSize: 16
                    }

                    HoverArea {
                        controls: picker.game.controls
                        onAimed: picker.current = option.index
                        onClicked: picker.pick(option.index)
                    }
                }
            }
        }
    }

    Connections {
        function onChanged(): void {
            picker.visible = picker.visible && picker.game.lab.comparing;
        }

        target: picker.game.lab
    }
}
