import QtQuick
import Golem.Input
import Golem.Models
import Golem.Ui
import Golem.Window

// The bottom of the HUD: the hint pill, the round buttons and the touch stick.
Item {
    id: root

    required property Game game
    required property real unit
    readonly property HudModel hud: game.fight.hud
    readonly property Hints hints: game.hints
    readonly property int activity: game.screens.activity
    readonly property bool touch: game.controls.device === Controls.Touch
    readonly property bool fighting: game.screens.ending === Screens.NotOver && (activity === Screens.Playing || activity === Screens.Held)
    readonly property real edge: 18 * unit
    // Where the pill would reach the buttons, they stand above it.
    readonly property bool crowded: width - pill.width < 2 * (buttons.width + 1.5 * edge)

    // Keys and what they do, in turn.
    function hintParts(): var {
        if (activity === Screens.ShowingMoment)
            return [qsTr("SLOW MOTION"), " · ", touch ? qsTr("Tap here") : hints.pause, qsTr(" to go back")];
        if (game.screens.ending !== Screens.NotOver)
            return activity === Screens.Playing ? [] : [touch ? qsTr("Tap here") : hints.pause, qsTr(" for the result")];
        if (activity !== Screens.Playing) {
            const state = activity === Screens.Held ? qsTr("PAUSED") : qsTr("REPLAY");
            if (game.controls.device !== Controls.Keyboard)
                return [state, " · ", touch ? qsTr("Tap here") : hints.pause, qsTr(" for the menu")];
            return [state, " · ", hints.accept, activity === Screens.Replaying ? qsTr(" pause · ") : qsTr(" play · "), hints.pause, qsTr(" menu")];
        }
        if (touch)
            return [qsTr("Drag"), qsTr(" on the left to move · "), qsTr("Tap here"), qsTr(" to pause")];
        if (hud.usesCombo)
            return [hints.move, qsTr(" move · "), hints.jump, qsTr(" jump · "), hints.dodge, qsTr(" dodge · "), hints.sword, qsTr(" sword")];
        return [hints.move, qsTr(" move · "), hints.dodge, qsTr(" dodge · "), hints.counter, qsTr(" counter · "), hints.jump, qsTr(" jump")];
    }

    TouchStick {
        y: parent.height * 0.25
        width: parent.width * 0.5
        height: parent.height - y
        enabled: root.fighting
        shown: root.touch && root.fighting
        unit: root.unit
        onTilted: (right, forward) => root.game.controls.steer(right, forward)
    }

    HintPill {
        id: pill

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Math.round((root.crowded ? 8 : 14) * root.unit)
        unit: root.unit
        clickable: root.activity !== Screens.Playing
        room: root.width - root.edge
        parts: root.hintParts()
        onTapped: root.game.screens.togglePause()
    }

    Row {
        id: buttons

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: root.edge
        anchors.bottomMargin: root.crowded ? pill.height + 12 * root.unit : root.edge
        visible: root.fighting
        spacing: 8 * root.unit

        ActionButton {
            visible: root.hud.usesCombo
            unit: root.unit
            text: qsTr("JUMP")
            key: root.touch ? "" : root.hints.jump
            colour: Qt.lighter(Theme.violet, 1.25)
            icon: "M5 12 L12 5 L19 12 M5 19 L12 12 L19 19"
            onPushed: root.game.controls.jump()
        }

        ActionButton {
            unit: root.unit
            text: qsTr("DODGE")
            key: root.touch ? "" : root.hints.dodge
            colour: Theme.cyan
            icon: "M3 19 C3 5 16 2 20 14 M14.5 12 L20.5 15.5 L23 9"
            charge: root.hud.dodgeReady
            onPushed: root.game.controls.dodge()
        }

        ActionButton {
            unit: root.unit
            text: root.hud.usesCombo ? qsTr("SWORD") : qsTr("COUNTER")
            key: root.touch ? "" : root.hints.counter
            colour: Theme.gold
            icon: "M8 13 L17 3.5 L21 3 L20.5 7 L11 16 M5.5 11.5 L12.5 18.5 M8.5 15.5 L3.5 20.5"
            lit: root.hud.openingShare > 0
            charge: lit ? root.hud.openingShare : 1
            onPushed: root.game.controls.counter()
        }
    }
}
