import QtQuick
import Golem.App
import Golem.Ui

MenuScreen {
    id: screen

    readonly property ResultModel results: game.results
    readonly property Journey journey: game.journey
    readonly property Ascent ascent: game.ascent
    readonly property HudModel hud: game.fight.hud("duel") as HudModel
    readonly property bool summited: won && !journey.active && hud.finale > 0
    readonly property bool leadsOn: won && bosses.next !== ""
    readonly property bool won: game.screens.ending === Screens.Victory
    readonly property bool lost: game.screens.ending === Screens.Defeat
    // The verdict and its card stand above the fighters, and the menu below them.
    readonly property bool split: upright && !tight
    readonly property real panelTop: verdict.y + verdict.height + verdict.spacing

    function story(): string {
        if (!won && !lost)
            return journey.active ? qsTr("The night has outlasted you.") : qsTr("Both of you still stand.");
        if (journey.active)
            return won ? qsTr("The last haunt is ash. The door stands open, and on the other side it is morning.") : qsTr("The mist scatters. Dissolve through a crowd before it closes in, and strike from behind.");
        if (ascent.place >= 0)
            return won ? ascent.epitaph : ascent.advice;
        if (won)
            return hud.bossNoun === "golem" ? qsTr("The golem collapses and its core goes dark.") : qsTr("The guardian falls.");
        return hud.usesCombo ? qsTr("The arena falls silent. Learn the %1's attacks, and strike when it is open.").arg(hud.bossNoun) : hud.canDodge ? qsTr("The arena falls silent. Try reading the red telegraph and dodging through it.") : qsTr("The arena falls silent. Try reading the red telegraph and stepping clear of it.");
    }

    // The list of hits lies above the first entry.
    onStepped: step => {
        const vertical = step === MenuInput.Up || step === MenuInput.Down;
        const inHits = results.selected >= 0;
        if (inHits && step === MenuInput.Accept) {
            results.openSelected();
        } else if (inHits || (step === MenuInput.Up && !journey.active && (menu.across || menu.current === menu.entries()[0]))) {
            if (!vertical || !results.moveSelection(step === MenuInput.Up ? -1 : 1))
                results.selected = -1;
            game.playMenuMove();
        } else {
            menu.take(step);
        }
    }

    Scrim {
        upright: screen.upright
        reach: screen.upright ? screen.panelTop + 60 : screen.margin + verdict.width + (dense ? 30 : -40)
        dense: screen.journey.active || screen.ascent.place >= 0
        footing: menu.y
        least: screen.upright && screen.tight ? 0.7 : 0.05
    }

    Column {
        id: verdict

        x: screen.margin - 16 * (1 - screen.arrival)
        y: screen.tight || screen.upright ? 28 : 56
        width: screen.upright ? screen.width - 2 * screen.margin : screen.tight ? 380 : 420
        spacing: screen.tight || screen.upright ? 10 : 16

        LevelPips {
            visible: screen.journey.active && !screen.won
            journey: screen.journey
        }

        Heading {
            width: parent.width
            size: screen.tight || screen.upright || screen.summited || (screen.journey.active && screen.won) ? (screen.upright ? 56 : 50) : 84
            colour: screen.won ? Theme.gold : screen.lost ? Theme.danger : Theme.text
            accent: colour
            text: screen.won ? (screen.journey.active ? qsTr("HOME AT LAST") : screen.summited ? qsTr("DAYBREAK") : qsTr("VICTORY")) : screen.lost ? qsTr("DEFEAT") : qsTr("TIME UP")
        }

        Prose {
            width: parent.width
            text: screen.story()
        }

        RankCard {
            width: parent.width
            bests: screen.game.bests
        }
    }

    ResultPanel {
        x: verdict.x
        y: screen.panelTop
        width: verdict.width
        height: Math.min(implicitHeight, screen.split ? Math.max(148, 0.35 * screen.height - y) : menu.y - y - 14)
        visible: !screen.journey.active
        results: screen.results
        unit: screen.tight || screen.split ? 0.8 : 0.92
    }

    JourneyPanel {
        x: verdict.x
        y: screen.panelTop
        width: verdict.width
        visible: screen.journey.active
        journey: screen.journey
        won: screen.won
    }

    MenuList {
        id: menu

        x: verdict.x
        y: screen.height - height - (screen.tight || screen.upright ? 24 : 48)
        width: across ? screen.width - screen.margin - 16 : verdict.width
        across: !screen.upright
        footed: screen.upright
        entryHeight: 40
        wrapsBack: false // Or the last presses of a lost fight could choose Quit.
        game: screen.game
        dimmed: screen.results.selected >= 0
        onEntered: screen.results.selected = -1

        MenuEntry {
            list: menu
            visible: screen.leadsOn && screen.ascent.climbing
            primary: true
            text: qsTr("ON TO THE %1").arg(screen.bosses.next.toUpperCase())
            onChosen: screen.bosses.goOn()
        }

        MenuEntry {
            list: menu
            visible: screen.summited
            primary: true
            text: qsTr("Title Screen")
            onChosen: screen.game.screens.showTitle()
        }

        MenuEntry {
            list: menu
            primary: !(screen.leadsOn && screen.ascent.climbing) && !screen.summited
            text: !screen.journey.active ? qsTr("FIGHT AGAIN") : screen.won ? qsTr("NEW JOURNEY") : qsTr("TRY AGAIN")
            onChosen: screen.game.screens.fight()
        }

        MenuEntry {
            list: menu
            visible: screen.leadsOn && !screen.ascent.climbing
            primary: true
            text: screen.bosses.next === screen.ascent.resumesAt ? qsTr("ON TO THE ASCENT") : qsTr("ON TO %1").arg(screen.bosses.next.toUpperCase())
            onChosen: screen.bosses.goOn()
        }

        MenuEntry {
            list: menu
            visible: !screen.game.screens.studioShown
            text: qsTr("Tune This Fight")
            onChosen: screen.game.screens.tuneRequested()
        }

        MenuEntry {
            list: menu
            visible: !screen.journey.active && !screen.ascent.climbing && screen.results.canSave
            text: qsTr("Save My Results")
            onChosen: screen.results.save()
        }

        MenuEntry {
            list: menu
            visible: !screen.summited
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
