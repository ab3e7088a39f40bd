import QtQuick
import Golem.Models
import Golem.Ui

// The scene and the top of the HUD. The scene is drawn under all of Qt Quick: nothing opaque may lie behind it.
Item {
    id: view

    required property FightModel fight
    property bool hudShown: true
    property real hudScale: 1

    ArenaScene {
        anchors.fill: parent
        fight: view.fight
    }

    TopHud {
        anchors.fill: parent
        visible: view.hudShown
        hud: view.fight.hud
        unit: Math.min(Theme.unitFor(view.width, view.height) * view.hudScale, view.width / 420)
    }
}
