import QtQuick
import Golem.Ui

// An unfair arena's mistake: it is solid, and lies over the floor that attacks cross.
Rectangle {
    id: panel

    required property int score

    radius: height * 0.12
    color: "#12162b"
    border.color: Theme.gold

    HudText {
        anchors.centerIn: parent
        size: panel.height * 0.34
        color: Theme.gold
        text: "SCORE  " + String(panel.score).padStart(6, "0")
    }
}
