pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// The moment along a line of time. An attack is OK if it was dodged, and an opening if it was used.
Item {
    id: strip

    required property LabSide side
    required property bool compact
    readonly property real blockHeight: compact ? 32 : 42

    objectName: "strip"
    height: blockHeight + (side.timesGaps ? (compact ? 13 : 17) : 0)

    Rectangle {
        y: strip.blockHeight / 2
        width: strip.width
        height: 1
        color: "#262c48"
    }

    Repeater {
        model: strip.side.blocks

        Rectangle {
            id: block

            required property var modelData
            readonly property bool announces: modelData.colour !== ""
            readonly property bool solid: announces || modelData.tone === LabSide.Bad
            readonly property color hue: announces ? modelData.colour : [modelData.opening ? Theme.gold : Theme.muted, Theme.cyan, Theme.danger][modelData.tone]

            x: Math.round(strip.width * modelData.from)
            width: Math.round(strip.width * modelData.to) - x - 1
            height: strip.blockHeight
            color: solid ? hue : Qt.tint(Theme.night, Qt.alpha(hue, 0.2))
            border.color: Qt.tint(Theme.night, Qt.alpha(hue, solid ? 1 : 0.65))

            Column {
                anchors.verticalCenter: parent.verticalCenter
                visible: block.width > 16

                LabLine {
                    x: 2
                    width: block.width - 4
                    visible: block.width > 30
                    text: block.modelData.label
                    color: block.solid ? Theme.night : Theme.text
                    horizontalAlignment: Text.AlignHCenter
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 9
                    font.pixelSize: strip.compact ? 11 : 14
                    font.weight: Font.DemiBold
                }

                LabLine {
                    width: block.width
                    visible: text !== ""
                    text: block.modelData.mark
                    color: block.solid ? Theme.night : block.hue
                    horizontalAlignment: Text.AlignHCenter
                    font.pixelSize: strip.compact ? 12 : 15
                    font.weight: Font.ExtraBold
                }
            }
        }
    }

    Repeater {
        model: strip.side.gaps

        LabLine {
            required property var modelData

            x: Math.min(strip.width * (modelData.from + modelData.to) / 2 - width / 2, strip.width - width)
            y: strip.blockHeight + 1
            text: modelData.label
            color: Theme.gold
            font.pixelSize: strip.compact ? 11 : 13
        }
    }

    Rectangle {
        y: strip.compact ? -3 : -5
        width: Math.round(strip.width * strip.side.playhead)
        height: 2
        color: Theme.text

        Rectangle {
            x: parent.width - width
            width: 2
            height: strip.compact ? 6 : 10
            color: Theme.text
        }
    }
}
