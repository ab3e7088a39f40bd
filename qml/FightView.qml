import QtQuick
import Golem.Models
import Golem.Ui

// The scene and the top of the HUD. The scene is drawn under all of Qt Quick: nothing opaque may lie behind it.
Item {
    id: view

    required property FightModel fight
    property bool hudShown: true
    property real hudScale: 1

    Text {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: view.hudShown
        color: Theme.gold
        text: view.fight.hud.status
    }
}
