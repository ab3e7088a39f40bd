import QtQuick
import Golem.App
import Golem.Ui

Row {
    id: row

    required property Game game
    required property real unit
    readonly property ThreefoldHud hud: game.fight.hud("threefold") as ThreefoldHud
    readonly property bool touch: game.controls.device === Controls.Touch

    spacing: 8 * unit

    // Its ring runs down while the mist is held, and fills again through the cooldown.
    ActionButton {
        unit: row.unit
        text: qsTr("DISSOLVE")
        key: row.touch ? "" : row.game.hints.dodge
        colour: Theme.cyan
        icon: "M3 6 C7 2 10 10 14 6 M18 6 L21 6 M3 12 L5 12 M9 12 C13 8 17 16 22 12 M3 18 C7 14 11 22 16 18 M20 18 L20.5 18"
        lit: row.hud.misting
        charge: lit ? row.hud.mistLeft : row.hud.mistReady
        onPushed: row.game.controls.dodge()
        onLifted: row.game.controls.releaseDodge()
    }

    ActionButton {
        unit: row.unit
        text: qsTr("ATTACK")
        key: row.touch ? "" : row.game.hints.counter
        colour: Theme.gold
        icon: Theme.swordIcon
        onPushed: row.game.controls.counter()
    }
}
