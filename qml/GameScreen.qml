import QtQuick
import Golem.Ui
import Golem.App

// All that the game view shows: the fight, the player's controls, and the menu over them.
Item {
    id: root

    required property Game game
    required property Bosses bosses
    readonly property int menu: game.screens.menu
    readonly property real unit: Theme.unitFor(width, height)
    readonly property HudModel hud: game.fight.hud("duel") as HudModel
    // A waking or the ending has the screen to itself.
    readonly property bool staged: !game.journey.active && hud.cinema > 0
    // Menus shrink less than the scene, to stay legible in the studio. They need 520 by 540.
    readonly property real menuUnit: Math.min(width / 520, Math.max(unit, Math.min(0.8, height / 540)))

    function showMenu(): void {
        const file = {
            [Screens.TitleMenu]: "TitleScreen",
            [Screens.PauseMenu]: "PauseScreen",
            [Screens.ResultMenu]: "ResultScreen",
            [Screens.SettingsMenu]: "SettingsScreen",
            [Screens.FreeFightMenu]: "FreeFightScreen"
        }[menu] ?? "";
        shown.setSource(file === "" ? "" : Qt.resolvedUrl(`screens/${file}.qml`), {
            game: game,
            bosses: bosses
        });
        lab.setSource(menu === Screens.LabMenu ? Qt.resolvedUrl("lab/LabScreen.qml") : "", {
            game: game
        });
    }

    onMenuChanged: showMenu()
    Component.onCompleted: showMenu()

    FightView {
        id: fightView

        anchors.fill: parent
        visible: root.menu !== Screens.LabMenu
        fight: root.game.fight
        hudScale: root.game.hudScale
        hudShown: (root.menu === Screens.NoMenu || root.menu === Screens.PauseMenu) && !root.staged
        technical: root.game.technical
    }

    PlayControls {
        anchors.fill: parent
        visible: root.menu === Screens.NoMenu && !root.staged && (root.game.ascent.drill === Ascent.NoDrill || root.game.controls.tapped)
        game: root.game
        unit: fightView.unit
    }

    Loader {
        id: lab

        anchors.fill: parent
    }

    Item {
        width: root.width / root.menuUnit
        height: root.height / root.menuUnit
        scale: root.menuUnit
        transformOrigin: Item.TopLeft

        LevelCard {
            visible: opacity > 0 && root.menu === Screens.NoMenu
            journey: root.game.journey
            hudBottom: 145 * fightView.unit / root.menuUnit
        }

        Staging {
            anchors.fill: parent
            visible: root.menu === Screens.NoMenu && !root.game.journey.active
            game: root.game
            hud: root.hud
        }

        Loader {
            id: shown

            anchors.fill: parent
        }

        Notice {
            text: root.game.notices.text
        }
    }

    Connections {
        function onStepped(step: int): void {
            (shown.item as MenuScreen).stepped(step);
        }

        target: root.game.controls.menu
        enabled: root.menu !== Screens.LabMenu
    }
}
