import QtQuick
import Golem.Models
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
        opacity: view.fight.adventure.curtain
        color: Theme.night
    }

    AdventureHud {
        anchors.fill: parent
        visible: view.hudShown
        adventure: view.fight.adventure
        scene: strip.scene
        unit: view.unit
    }
}
