pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

// Touching it pauses: a touch screen has no Esc.
Rectangle {
    id: pill

    // Keys and what they do, in turn.
    required property var parts
    // For each pair of parts, whether it has faded.
    property var spent: []
    required property real unit
    required property real room
    required property bool clickable
    readonly property string text: parts.join("")

    signal tapped

    objectName: "hintPill"
    width: Math.round(words.width + 32 * unit)
    height: Math.round(30 * unit)
    scale: Math.min(1, room / width)
    opacity: spent.length > 0 && !spent.includes(false) ? 0 : 1
    visible: text !== "" && opacity > 0
    radius: height / 2
    color: Theme.panel
    border.color: Theme.panelEdge
    layer.enabled: scale === 1 // One picture is quicker to draw in software than many thin shapes.

    Behavior on opacity {
        NumberAnimation {
            duration: 450
        }
    }

    Row {
        id: words

        anchors.centerIn: parent

        Repeater {
            model: pill.parts.length

            Text {
                id: part

                required property int index
                readonly property int pair: Math.floor(index / 2)
                readonly property string phrase: pill.parts[index] ?? ""
                readonly property bool last: pill.spent.length > 0 && !pill.spent.slice(pair + 1).includes(false)

                width: implicitWidth * Math.min(1, 2 * opacity)
                opacity: pill.spent[pair] ? 0 : 1
                clip: opacity < 1
                text: last ? phrase.replace(/ · $/, "") : phrase
                textFormat: Text.PlainText
                color: index % 2 === 0 ? Theme.text : Theme.muted
                font.family: Theme.bodyFont
                font.pixelSize: Math.max(10, Math.round(14 * pill.unit))
                font.weight: index % 2 === 0 ? Font.DemiBold : Font.Normal

                Behavior on opacity {
                    NumberAnimation {
                        duration: 900
                    }
                }
            }
        }
    }

    MultiPointTouchArea {
        anchors.fill: parent
        anchors.margins: -8 * pill.unit
        mouseEnabled: pill.clickable
        onPressed: pill.tapped()
    }
}
