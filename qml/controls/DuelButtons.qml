import QtQuick
import Golem.App
import Golem.Ui

Row {
    id: row

    required property Game game
    required property HudModel hud
    required property real unit
    readonly property bool touch: game.controls.device === Controls.Touch

    spacing: 8 * unit

    ActionButton {
        visible: row.hud.usesJump
        unit: row.unit
        text: qsTr("JUMP")
        key: row.touch ? "" : row.game.hints.jump
        colour: Qt.lighter(Theme.violet, 1.25)
        icon: "M5 12 L12 5 L19 12 M5 19 L12 12 L19 19"
        onPushed: row.game.controls.jump()
    }

    ActionButton {
        unit: row.unit
        text: qsTr("DODGE")
        key: row.touch ? "" : row.game.hints.dodge
        colour: Theme.cyan
        icon: "M3 19 C3 5 16 2 20 14 M14.5 12 L20.5 15.5 L23 9"
        charge: row.hud.dodgeReady
        onPushed: row.game.controls.dodge()
        onLifted: row.game.controls.releaseDodge()
    }

    ActionButton {
        unit: row.unit
        text: row.hud.usesCombo ? qsTr("SWORD") : qsTr("COUNTER")
        key: row.touch ? "" : row.game.hints.counter
        colour: Theme.gold
        icon: Theme.swordIcon
        lit: row.hud.openingShare > 0
        charge: lit ? row.hud.openingShare : 1
        onPushed: row.game.controls.counter()
    }
}
