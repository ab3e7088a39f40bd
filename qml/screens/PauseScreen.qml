import QtQuick
import Golem.App
import Golem.Ui

MenuScreen {
    id: screen

    readonly property Journey journey: game.journey

    onStepped: step => step === MenuInput.Back ? game.screens.togglePause() : menu.take(step)

    Scrim {
        upright: screen.upright
        reach: screen.margin + menu.width
        least: screen.upright ? 0.7 : 0.4
    }

    Column {
        x: screen.margin - 16 * (1 - screen.arrival)
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: 16
        width: screen.upright ? screen.width - 2 * screen.margin : 380
        spacing: 22

        Heading {
            width: parent.width
            text: qsTr("PAUSED")
        }

        MenuList {
            id: menu

            width: parent.width
            game: screen.game

            MenuEntry {
                list: menu
                primary: true
                text: qsTr("Resume")
                caption: screen.journey.active ? screen.journey.levelNames[screen.journey.level - 1] : screen.bosses.current
                onChosen: screen.game.screens.togglePause()
            }

            MenuEntry {
                list: menu
                visible: screen.game.ascent.drill !== Ascent.NoDrill
                text: qsTr("Skip the Drill")
                onChosen: screen.game.ascent.endDrill()
            }

            MenuEntry {
                list: menu
                text: screen.game.screens.activity !== Screens.Held ? qsTr("Fight It Yourself") : screen.journey.active ? qsTr("Restart Level") : qsTr("Restart")
                onChosen: screen.game.screens.fight()
            }

            MenuEntry {
                list: menu
                text: qsTr("Tune This Fight")
                onChosen: screen.game.screens.tuneRequested()
            }

            MenuEntry {
                list: menu
                text: qsTr("Settings")
                onChosen: screen.game.screens.showSettings(true)
            }

            MenuEntry {
                list: menu
                text: qsTr("Title Screen")
                onChosen: screen.game.screens.showTitle()
            }

            MenuEntry {
                list: menu
                text: qsTr("Quit")
                onChosen: screen.game.screens.quitRequested()
            }
        }
    }
}
