pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

// What the hit-shape overlay's marks mean: each one's layer, and what its mask looks for.
Rectangle {
    id: legend

    required property real unit
    required property list<var> keys

    width: Math.round(rows.width + 2 * rows.x)
    height: Math.round(rows.height + 2 * rows.y)
    radius: 8 * legend.unit
    color: Theme.panel
    border.color: Theme.panelEdge
    layer.enabled: true

    Column {
        id: rows

        x: Math.round(10 * legend.unit)
        y: Math.round(7 * legend.unit)

        Repeater {
            model: legend.keys.length

            Row {
                id: row

                required property int index
                readonly property var key: legend.keys[row.index]

                spacing: Math.round(7 * legend.unit)

                Text {
                    width: Math.round(18 * legend.unit)
                    horizontalAlignment: Text.AlignHCenter
                    font: name.font
                    color: row.key.colour
                    text: row.key.mark
                }

                Text {
                    id: name

                    font.family: Theme.bodyFont
                    font.pixelSize: Math.round(13 * legend.unit)
                    color: Theme.text
                    text: row.key.name
                }

                Text {
                    font: name.font
                    color: Theme.muted
                    text: row.key.finds
                }
            }
        }
    }
}
