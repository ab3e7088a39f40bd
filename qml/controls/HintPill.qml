pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

// Touching it pauses: a touch screen has no Esc.
Rectangle {
    id: pill

    // Keys and what they do, in turn.
    required property var parts
    required property real unit
    required property real room
    required property bool clickable
    readonly property string text: parts.join("")

    signal tapped

    objectName: "hintPill"
    width: Math.round(words.width + 32 * unit)
    height: Math.round(30 * unit)
    scale: Math.min(1, room / width)
    visible: text !== ""
    radius: height / 2
    color: Theme.panel
    border.color: Theme.panelEdge
    layer.enabled: scale === 1 // One picture is quicker to draw in software than many thin shapes.

    Row {
        id: words

        anchors.centerIn: parent

        Repeater {
            model: pill.parts

            Text {
                required property int index
                required property string modelData

                text: modelData
                textFormat: Text.PlainText
                color: index % 2 === 0 ? Theme.text : Theme.muted
                font.family: Theme.bodyFont
                font.pixelSize: Math.max(10, Math.round(14 * pill.unit))
                font.weight: index % 2 === 0 ? Font.DemiBold : Font.Normal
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
