import QtQuick
import Golem.App
import Golem.Ui

Column {
    id: buttons

    required property Game game
    required property HudModel hud
    required property real unit
    readonly property bool touch: game.controls.device === Controls.Touch

    spacing: 8 * unit

    Row {
        anchors.right: parent.right
        spacing: buttons.spacing

        ActionButton {
            visible: buttons.hud.healsLeft >= 0
            unit: buttons.unit * 0.82
            text: qsTr("HEAL %1").arg(buttons.hud.healsLeft)
            key: buttons.touch ? "" : buttons.game.hints.heal
            colour: Theme.leaf
            icon: "M12 5 L12 19 M5 12 L19 12"
            charge: buttons.hud.healProgress < 1 ? buttons.hud.healProgress : Math.min(buttons.hud.healsLeft, 1)
            onPushed: buttons.game.controls.heal()
        }

        ActionButton {
            visible: buttons.hud.canGuard
            unit: buttons.unit * 0.82
            text: qsTr("GUARD")
            key: buttons.touch ? "" : buttons.game.hints.guard
            colour: Theme.steel
            icon: "M12 3 L20 6 C20 14 17 19 12 21.5 C7 19 4 14 4 6 Z"
            lit: buttons.hud.guarding
            onPushed: buttons.game.controls.guard()
            onLifted: buttons.game.controls.releaseGuard()
        }
    }

    Row {
        anchors.right: parent.right
        spacing: buttons.spacing

        ActionButton {
            visible: buttons.hud.usesJump
            unit: buttons.unit
            text: qsTr("JUMP")
            key: buttons.touch ? "" : buttons.game.hints.jump
            colour: Qt.lighter(Theme.violet, 1.25)
            icon: "M5 12 L12 5 L19 12 M5 19 L12 12 L19 19"
            onPushed: buttons.game.controls.jump()
        }

        ActionButton {
            visible: buttons.hud.canDodge
            unit: buttons.unit
            text: qsTr("DODGE")
            key: buttons.touch ? "" : buttons.game.hints.dodge
            colour: Theme.cyan
            icon: "M3 19 C3 5 16 2 20 14 M14.5 12 L20.5 15.5 L23 9"
            charge: buttons.hud.dodgeReady
            onPushed: buttons.game.controls.dodge()
            onLifted: buttons.game.controls.releaseDodge()
        }

        ActionButton {
            unit: buttons.unit
            text: buttons.hud.usesCombo ? qsTr("SWORD") : qsTr("COUNTER")
            key: buttons.touch ? "" : buttons.game.hints.counter
            colour: Theme.gold
            icon: Theme.swordIcon
            lit: buttons.hud.openingShare > 0
            charge: lit ? buttons.hud.openingShare : 1
            onPushed: buttons.game.controls.counter()
        }
    }
}
