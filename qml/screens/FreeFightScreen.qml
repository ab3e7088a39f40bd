pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

MenuScreen {
    id: screen

    readonly property var fights: bosses.freeFights()

    onStepped: step => step === MenuInput.Back ? game.screens.showFreeFight(false) : menu.take(step)

    Scrim {
        upright: screen.upright
        reach: screen.margin + menu.width
        dense: true
        least: screen.upright ? 0.8 : 0.3
    }

    Column {
        x: screen.margin - 16 * (1 - screen.arrival)
        anchors.verticalCenter: parent.verticalCenter
        width: screen.upright ? screen.width - 2 * screen.margin : 460
        spacing: 14

        Heading {
            width: parent.width
            size: screen.tight ? 44 : 64
            text: qsTr("FREE FIGHT")
        }

        MenuList {
            id: menu

            width: parent.width
            entryHeight: Math.min(42, Math.floor((screen.height - 130) / (screen.fights.length + 1)) - spacing)
            game: screen.game

            Repeater {
                model: screen.fights

                MenuEntry {
                    required property var modelData

                    list: menu
                    text: modelData.name.length > 20 ? modelData.name.slice(0, 19) + "…" : modelData.name
                    caption: modelData.note
                    onChosen: screen.bosses.challenge(modelData.source)
                }
            }

            MenuEntry {
                list: menu
                text: qsTr("Back")
                onChosen: screen.game.screens.showFreeFight(false)
            }
        }
    }

    // The list chose before its entries were made.
    Component.onCompleted: menu.current = menu.entries()[0]
}
