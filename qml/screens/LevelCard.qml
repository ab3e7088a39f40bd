pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// Names a level of Threefold as it begins. It lies above the strip, and play goes on under it.
Banner {
    id: card

    required property Journey journey
    required property real hudBottom

    objectName: "levelCard"
    y: Math.max(hudBottom, parent.height * 0.19)
    height: words.height + 36
    opacity: journey.card

    Column {
        id: words

        anchors.centerIn: parent
        width: Math.min(card.width - 48, 640)
        spacing: 6

        LevelPips {
            anchors.horizontalCenter: parent.horizontalCenter
            journey: card.journey
        }

        Capitals {
            width: parent.width
            height: 54
            text: card.journey.levelNames[card.journey.level - 1] ?? ""
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            elide: Text.ElideRight
            maximumLineCount: 1
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 22
            font.pixelSize: 46
            font.weight: Font.ExtraBold
        }

        Prose {
            width: parent.width
            text: card.journey.epigraph
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 1
        }
    }
}
