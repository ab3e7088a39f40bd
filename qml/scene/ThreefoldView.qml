import QtQuick
import Golem.App
import Golem.Ui

Item {
    id: view

    required property FightModel fight
    required property bool hudShown
    required property real unit

    StripScene {
        id: strip

        anchors.fill: parent
        fight: view.fight
    }

    Rectangle {
        anchors.fill: parent
        visible: opacity > 0
        opacity: (view.fight.hud("threefold") as ThreefoldHud).curtain
        color: Theme.night
    }

    AdventureHud {
        anchors.fill: parent
        visible: view.hudShown
        adventure: view.fight.hud("threefold") as ThreefoldHud
        scene: strip.scene
        unit: view.unit
    }
}
