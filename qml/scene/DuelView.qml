import QtQuick
import Golem.App
import Golem.Ui

Item {
    id: view

    required property FightModel fight
    required property bool hudShown
    required property real unit
    property bool technical: true

    ArenaScene {
        anchors.fill: parent
        fight: view.fight
    }

    TopHud {
        anchors.fill: parent
        visible: view.hudShown
        hud: view.fight.hud("duel") as HudModel
        unit: view.unit
        technical: view.technical
    }
}
