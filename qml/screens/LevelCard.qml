pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// Names a level of Threefold as it begins. It lies above the strip, and play goes on under it.
Rectangle {
    id: card

    required property Journey journey
    required property real hudBottom

    objectName: "levelCard"
    anchors.horizontalCenter: parent.horizontalCenter
    y: Math.max(hudBottom, parent.height * 0.19)
    width: Math.min(parent.width, 980)
    height: words.height + 36
    opacity: journey.card
    gradient: Gradient {
        orientation: Gradient.Horizontal

        GradientStop {
            position: 0
            color: Qt.alpha(Theme.night, card.width < 700 ? 0.8 : 0)
        }
        GradientStop {
            position: 0.18
            color: Qt.alpha(Theme.night, 0.92)
        }
        GradientStop {
            position: 0.82
            color: Qt.alpha(Theme.night, 0.92)
        }
        GradientStop {
            position: 1
            color: Qt.alpha(Theme.night, card.width < 700 ? 0.8 : 0)
        }
    }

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
