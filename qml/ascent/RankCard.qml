import QtQuick
import Golem.App
import Golem.Ui

// A victory's rank, and how it compares with the best.
Rectangle {
    id: card

    required property PersonalBests bests

    objectName: "rankCard"
    height: 64
    visible: bests.rank !== ""
    radius: 13
    color: Theme.panel
    border.color: Qt.alpha(Theme.gold, 0.6)

    Diamond {
        id: badge

        x: 20
        anchors.verticalCenter: parent.verticalCenter
        width: 36
        color: Theme.gold
    }

    Capitals {
        anchors.centerIn: badge
        text: card.bests.rank
        color: Theme.night
        font.pixelSize: 32
        font.weight: Font.ExtraBold
        font.letterSpacing: 0
    }

    Column {
        x: 80
        anchors.verticalCenter: parent.verticalCenter
        width: card.width - x - 10
        spacing: 3

        ResultText {
            width: parent.width
            size: 16
            text: card.bests.comparison
            color: card.bests.newBest ? Theme.gold : Theme.text
            font.weight: Font.DemiBold
        }

        ResultText {
            width: parent.width
            size: 13
            text: card.bests.nextRank
            color: Theme.muted
        }
    }
}
