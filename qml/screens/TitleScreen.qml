import QtQuick
import Golem.App
import Golem.Ui

MenuScreen {
    id: screen

    readonly property Journey journey: game.journey
    readonly property Ascent ascent: game.ascent
    readonly property bool resumable: journey.active && journey.furthestLevel > 1
    readonly property real columnWidth: upright ? width - 2 * margin : 490
    // The text and the menu stand above and below the fighters.
    readonly property bool split: upright && !tight

    function premise(): string {
        if (journey.active)
            return qsTr("Three places lie between you and home. Destroy the haunts in each. Dissolve into mist, slip through the crowd, and strike from behind.");
        if (ascent.place >= 0)
            return ascent.premise;
        if ((game.fight.hud("duel") as HudModel).usesCombo)
            return (bosses.trait || qsTr("The guardian fights to a pattern.")) + qsTr("\nLearn its ways, answer every attack,\nand strike while its core is exposed.");
        return (bosses.trait || qsTr("The guardian is winding up.")) + qsTr("\nRead the red telegraph, dodge through the shockwave, and counter while the core is exposed.");
    }

    onStepped: step => {
        if ((step === MenuInput.Left || step === MenuInput.Right) && !menu.inRow)
            selector.choose(bosses.chosen + (step === MenuInput.Left ? -1 : 1));
        else
            menu.take(step);
    }

    Scrim {
        upright: screen.upright
        reach: screen.upright ? story.y + story.height : screen.margin + story.width - 30
        dense: screen.journey.active || screen.ascent.place >= 0
        footing: menu.y
        least: screen.upright && screen.tight ? 0.7 : 0.25
    }

    Column {
        id: story

        x: screen.margin - 16 * (1 - screen.arrival)
        y: screen.split ? 36 : menu.y - height - (screen.tight ? 12 : 24)
        width: screen.columnWidth
        spacing: screen.tight || screen.upright ? 10 : 18

        Capitals {
            visible: (screen.journey.active || screen.ascent.climbing) && !screen.upright && !screen.tight
            text: "GOLEM BREAKER"
            color: Theme.muted
            font.letterSpacing: 5
        }

        Heading {
            width: parent.width
            size: screen.tight || screen.upright ? 52 : screen.journey.active || screen.ascent.climbing ? 76 : 88
            accent: screen.journey.active ? Theme.cyan : Theme.gold
            textFormat: Text.StyledText
            text: (screen.journey.active ? "THREE%1FOLD" : screen.ascent.climbing ? "THE %1ASCENT" : "GOLEM %1BREAKER").arg(`<font color="${accent}">`) + "</font>"
        }

        Prose {
            width: Math.min(parent.width, 470)
            height: Math.max(implicitHeight, 74) // Three lines, so that the heading stays put from boss to boss.
            text: screen.premise()
        }
    }

    // It grows upward, so that the selector stays under a finger.
    MenuList {
        id: menu

        x: story.x
        y: Math.min(screen.height - 62, screen.upright ? Infinity : screen.height / 2 + 270) - height
        width: screen.columnWidth
        footed: true
        game: screen.game

        MenuEntry {
            list: menu
            primary: true
            text: screen.journey.active ? qsTr("NEW JOURNEY") : screen.ascent.climbing ? qsTr("FACE THE %1").arg(screen.bosses.current) : qsTr("ENTER THE ARENA")
            caption: screen.ascent.climbing ? qsTr("Guardian %1 of 4").arg(screen.ascent.place + 1) : !screen.journey.active ? screen.bosses.summary : screen.journey.bestScore > 0 ? qsTr("Best score %1").arg(screen.journey.bestScore.toLocaleString(Qt.locale(), "f", 0)) : ""
            onChosen: screen.game.screens.fight()
        }

        MenuEntry {
            list: menu
            visible: screen.resumable
            primary: true
            text: qsTr("CONTINUE")
            caption: qsTr("Level %1 · %2").arg(screen.journey.furthestLevel).arg(screen.journey.levelNames[screen.journey.furthestLevel - 1] ?? "")
            onChosen: screen.journey.continueFromFurthest()
        }

        BossSelector {
            id: selector

            list: menu
            bosses: screen.bosses
            onConfirmed: screen.game.screens.fight()
        }

        MenuEntry {
            list: menu
            primary: true
            text: qsTr("FREE FIGHT")
            caption: qsTr("More bosses, and your own")
            onChosen: screen.game.screens.showFreeFight(true)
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
        x: screen.upright ? (screen.width - width) / 2 : screen.margin
        y: screen.height - (screen.tight || screen.upright ? 42 : 54)
        visible: screen.game.controls.device !== Controls.Touch
        spacing: 20

        Prompt {
            key: "← →"
            does: qsTr("Choose")
        }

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
