import QtQuick
import Golem.Ui

// A menu's title, over a rule that starts at the golem's core.
Column {
    id: heading

    property alias text: words.text
    property alias textFormat: words.textFormat
    property int size: 64
    property color colour: Theme.text
    property color accent: Theme.gold

    spacing: 6

    Text {
        id: words

        width: parent.width
        color: heading.colour
        textFormat: Text.PlainText
        wrapMode: Text.WordWrap
        lineHeight: 0.92
        font.family: Theme.displayFont
        font.pixelSize: heading.size
        font.weight: Font.ExtraBold
        font.letterSpacing: heading.size * 0.035
    }

    Row {
        x: 3
        spacing: 12

        Diamond {
            color: heading.accent
        }

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: heading.width - 26
            height: 2
            antialiasing: true
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop {
                    position: 0
                    color: heading.accent
                }
                GradientStop {
                    position: 1
                    color: Qt.alpha(heading.accent, 0)
                }
            }
        }
    }
}
