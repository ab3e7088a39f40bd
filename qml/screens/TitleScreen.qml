pragma ComponentBehavior: Bound
import QtQuick
import Golem.Input
import Golem.Ui

MenuScreen {
    id: screen

    // Every boss must still fit, above the prompts and clear of the fighters.
    readonly property bool snug: upright || height < 800
    readonly property real columnWidth: upright ? width - 2 * margin : 420

    onStepped: step => menu.take(step)

    Scrim {
        upright: screen.upright
        reach: screen.upright ? story.y + story.height : screen.margin + story.width
        least: screen.upright && screen.tight ? 0.7 : 0.15
    }

    Column {
        id: story

        x: screen.margin - 16 * (1 - screen.arrival)
        y: screen.upright && !screen.tight ? screen.height * 0.045 : (screen.height - height - menu.height - 60) / 2
        width: screen.columnWidth
        spacing: screen.tight || screen.upright ? 12 : 20

        Heading {
            width: Math.min(parent.width, 420)
            size: screen.tight ? 44 : screen.snug ? 74 : 88
            textFormat: Text.StyledText
            text: `GOLEM <font color="${Theme.gold}">BREAKER</font>`
        }

        Prose {
            width: parent.width
            text: screen.game.fight.hud.usesCombo ? qsTr("The guardian fights to a pattern.\nLearn it, answer every attack,\nand strike while its core is exposed.") : qsTr("The guardian is winding up.\nRead the red telegraph, dodge through the shockwave, and counter while the core is exposed.")
        }
    }

    MenuList {
        id: menu

        x: story.x
        y: screen.upright && !screen.tight ? screen.height - height - 84 : story.y + story.height + (screen.tight ? 14 : 28)
        width: screen.columnWidth
        entryHeight: screen.tight ? 32 : screen.snug ? 36 : 42
        game: screen.game

        MenuEntry {
            list: menu
            primary: true
            text: qsTr("ENTER THE ARENA")
            caption: screen.bosses.current
            onChosen: screen.game.screens.fight()
        }

        Repeater {
            model: screen.bosses.others

            MenuEntry {
                required property string modelData

                list: menu
                text: modelData.toUpperCase()
                caption: screen.bosses.summary(modelData)
                onChosen: screen.bosses.challenge(modelData)
            }
        }

        MenuEntry {
            list: menu
            text: qsTr("The Five Rules")
            onChosen: screen.game.lab.open(0)
        }

        MenuEntry {
            list: menu
            visible: !screen.game.screens.studioShown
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
            text: qsTr("Quit")
            onChosen: screen.game.screens.quitRequested()
        }
    }

    Row {
        x: screen.margin
        y: screen.height - (screen.tight ? 40 : 54)
        visible: screen.game.controls.device !== Controls.Touch
        spacing: 22

        Prompt {
            key: screen.game.hints.accept
            does: qsTr("Select")
        }

        Prompt {
            visible: screen.game.controls.device === Controls.Keyboard
            key: "F2"
            does: qsTr("Studio")
        }

        Prompt {
            visible: screen.game.controls.device === Controls.Keyboard
            key: "F11"
            does: qsTr("Full screen")
        }
    }
}
