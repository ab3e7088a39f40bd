import QtQuick
import Golem.Models
import Golem.Ui

Item {
    id: root

    required property FightModel fight

    FightView {
        anchors.fill: parent
        fight: root.fight
    }
}
