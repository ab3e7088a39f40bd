import QtQuick
import Golem.App
import Golem.Ui

// Under the side being played: the stick, or the keys that move, and the round buttons.
Item {
    id: root

    required property Game game
    required property HudModel hud
    readonly property bool touch: game.controls.device === Controls.Touch
    readonly property real unit: Math.min(height / 96, width / 420)

    objectName: "sideControls"

    TouchStick {
        // Its ring rests 124 of its units above its foot.
        width: buttons.x - 8
        height: root.height / 2 + 124 * unit
        shown: root.touch
        unit: 0.7 * root.unit
        onTilted: (right, forward) => root.game.controls.steer(right, forward)
    }

    Prose {
        width: buttons.x - 8
        anchors.verticalCenter: parent.verticalCenter
        visible: !root.touch
        text: qsTr("%1 move\n%2 stop").arg(root.game.hints.move).arg(root.game.hints.pause)
        color: Theme.muted
        lineHeight: 1.15
        font.pixelSize: Math.round(14 * root.unit)
    }

    DuelButtons {
        id: buttons

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        game: root.game
        hud: root.hud
        unit: root.unit
    }
}
