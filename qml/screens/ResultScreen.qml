import QtQuick
import Golem.Input
import Golem.Results
import Golem.Ui
import Golem.Window

MenuScreen {
    id: screen

    readonly property ResultModel results: game.results
    readonly property bool won: game.screens.ending === Screens.Victory
    readonly property bool lost: game.screens.ending === Screens.Defeat
    readonly property string advice: game.fight.hud.usesCombo ? qsTr("The arena falls silent. The pattern repeats: learn it, and strike when the golem is stunned.") : qsTr("The arena falls silent. Try reading the red telegraph and dodging through it.")

    // The list of hits lies above the first entry.
    onStepped: step => {
        const vertical = step === MenuInput.Up || step === MenuInput.Down;
        const inHits = results.selected >= 0;
        if (inHits && step === MenuInput.Accept) {
            results.openSelected();
        } else if (inHits || (step === MenuInput.Up && (menu.across || menu.current === again))) {
            if (!vertical || !results.moveSelection(step === MenuInput.Up ? -1 : 1))
                results.selected = -1;
            game.playMenuMove();
        } else {
            menu.take(step);
        }
    }

    Scrim {
        upright: screen.upright
        reach: screen.upright ? verdict.y + verdict.height + 80 : screen.margin + verdict.width - 40
        least: screen.upright && screen.tight ? 0.7 : 0.05
    }

    Column {
        id: verdict

        x: screen.margin - 16 * (1 - screen.arrival)
        y: screen.tight || screen.upright ? 28 : 56
        width: screen.upright ? screen.width - 2 * screen.margin : screen.tight ? 380 : 420
        spacing: screen.tight || screen.upright ? 10 : 16

        Heading {
            width: parent.width
            size: screen.tight || screen.upright ? 56 : 84
            colour: screen.won ? Theme.gold : screen.lost ? Theme.danger : Theme.text
            accent: colour
            text: screen.won ? qsTr("VICTORY") : screen.lost ? qsTr("DEFEAT") : qsTr("TIME UP")
        }

        Prose {
            width: parent.width
            text: screen.won ? qsTr("The golem collapses and its core goes dark.") : screen.lost ? screen.advice : qsTr("Both of you still stand.")
        }
    }

    ResultPanel {
        x: verdict.x
        y: verdict.y + verdict.height + verdict.spacing
        width: verdict.width
        // An upright view keeps a band free for the fighters.
        height: Math.min(implicitHeight, menu.y - y - (screen.upright ? Math.max(12, screen.height - 780) : 18))
        results: screen.results
        unit: screen.tight ? 0.8 : 0.92
    }

    MenuList {
        id: menu

        x: verdict.x
        y: screen.height - height - (screen.tight || screen.upright ? 24 : 48)
        width: across ? implicitWidth : verdict.width
        across: !screen.upright
        entryHeight: screen.tight && screen.upright ? 30 : 40
        game: screen.game
        dimmed: screen.results.selected >= 0
        onEntered: screen.results.selected = -1

        MenuEntry {
            id: again

            list: menu
            primary: true
            text: qsTr("FIGHT AGAIN")
            onChosen: screen.game.screens.fight()
        }

        MenuEntry {
            list: menu
            visible: screen.won && screen.bosses.next !== ""
            primary: true
            text: qsTr("ON TO %1").arg(screen.bosses.next.toUpperCase())
            onChosen: screen.bosses.challenge(screen.bosses.next)
        }

        MenuEntry {
            list: menu
            visible: !screen.game.screens.studioShown
            text: qsTr("Tune This Fight")
            onChosen: screen.game.screens.tuneRequested()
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
