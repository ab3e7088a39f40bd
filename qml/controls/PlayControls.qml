import QtQuick
import Golem.App
import Golem.Ui

// The bottom of the HUD: the hint pill, the round buttons and the touch stick.
Item {
    id: root

    required property Game game
    required property real unit
    readonly property HudModel hud: game.fight.hud("duel") as HudModel
    readonly property Hints hints: game.hints
    readonly property int activity: game.screens.activity
    readonly property bool threefold: game.journey.active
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
        if (touch && threefold)
            return [qsTr("Drag"), qsTr(" to walk · "), qsTr("Hold"), qsTr(" dissolve to steer · "), qsTr("Tap here"), qsTr(" to pause")];
        if (touch)
            return [qsTr("Drag"), qsTr(" on the left to move · "), qsTr("Tap here"), qsTr(" to pause")];
        if (threefold)
            return [hints.move, qsTr(" walk · "), hints.counter, qsTr(" attack · "), hints.dodge, qsTr(" dissolve, hold to steer")];
        const jump = hud.canJump ? [hints.jump, qsTr(" jump")] : [];
        const dodge = hud.canDodge ? [hints.dodge, qsTr(" dodge")] : [];
        const basics = hud.usesCombo ? jump.concat(dodge, [hints.sword, qsTr(" sword")]) : dodge.concat([hints.counter, qsTr(" counter")], jump);
        const all = [hints.move, qsTr(" move")].concat(basics, hud.canGuard ? [hints.guard, qsTr(" guard")] : [], hud.healsLeft >= 0 ? [hints.heal, qsTr(" heal")] : []);
        return all.map((part, index) => index % 2 === 1 && index + 1 < all.length ? part + " · " : part);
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

        DuelButtons {
            visible: !root.threefold
            game: root.game
            hud: root.hud
            unit: root.unit
        }

        ThreefoldButtons {
            visible: root.threefold
            game: root.game
            unit: root.unit
        }
    }
}
