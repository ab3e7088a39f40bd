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
    readonly property bool crowded: buttons.visible && width - pill.width < 2 * (buttons.width + 1.5 * edge)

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
        return actions().reduce((parts, action, index, all) => parts.concat([action.key, ` ${action.does}${index + 1 < all.length ? " · " : ""}`]), []);
    }

    // What the hero can do: each has the `name` that Hints.used knows it by, its `key`, and what it `does`.
    function actions(): var {
        const action = (name, key, does) => [{ name: name, key: key, does: does }];
        if (threefold)
            return action("move", hints.move, qsTr("walk")).concat(action("counter", hints.counter, qsTr("attack")), action("dodge", hints.dodge, qsTr("dissolve, hold to steer")));
        const jump = hud.canJump ? action("jump", hints.jump, qsTr("jump")) : [];
        const dodge = hud.canDodge ? action("dodge", hints.dodge, qsTr("dodge")) : [];
        const basics = hud.usesCombo ? jump.concat(dodge, action("counter", hints.sword, qsTr("sword"))) : dodge.concat(action("counter", hints.counter, qsTr("counter")), jump);
        return action("move", hints.move, qsTr("move")).concat(basics, hud.canGuard ? action("guard", hints.guard, qsTr("guard")) : [], hud.healsLeft >= 0 ? action("heal", hints.heal, qsTr("heal")) : []);
    }

    // For each pair of the pill's parts, whether it is no longer needed.
    function spentHints(): var {
        if (game.keepsHints || touch || activity !== Screens.Playing || game.screens.ending !== Screens.NotOver)
            return [];
        return actions().map(action => hints.used.includes(action.name) || (action.name === "jump" && !hud.usesJump && hints.used.includes("move")));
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
        spent: root.spentHints()
        onTapped: root.game.screens.togglePause()
    }

    Row {
        id: buttons

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: root.edge
        anchors.bottomMargin: root.crowded ? pill.height + 12 * root.unit : root.edge
        // Threefold's rings are all that shows how long a dissolve has left.
        visible: root.fighting && (root.game.keepsHints || root.threefold || root.game.controls.tapped)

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
