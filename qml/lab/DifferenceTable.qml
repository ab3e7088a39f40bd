pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

Column {
    id: table

    required property string title
    // Of a DifferenceList.
    required property var rows
    required property string note

    component Cell: Prose {
        topPadding: 6
        bottomPadding: 6
        rightPadding: 8
        wrapMode: Text.Wrap
        lineHeight: 1
        font.pixelSize: 14
    }

    Capitals {
        height: 28
        text: table.title
        color: Theme.gold
        font.pixelSize: 17
    }

    Repeater {
        model: table.rows

        Column {
            id: row

            required property var modelData
            readonly property bool figure: modelData.change !== undefined

            Rectangle {
                width: table.width
                height: 1
                color: Theme.panelEdge
            }

            Row {
                Cell {
                    width: table.width * 0.39
                    text: row.modelData.title
                    color: Theme.muted
                }

                Cell {
                    width: table.width * (row.figure ? 0.37 : 0.61)
                    text: `${row.modelData.before}  →  ${row.modelData.after}`
                    font.weight: Font.Medium
                }

                Cell {
                    width: table.width * 0.24
                    visible: row.figure
                    rightPadding: 0
                    text: row.modelData.change ?? ""
                    color: row.modelData.direction ? Theme.gold : Theme.muted
                    horizontalAlignment: Text.AlignRight
                    font.pixelSize: 13
                }
            }
        }
    }

    Cell {
        width: table.width
        visible: table.note !== ""
        text: table.note
        color: Theme.muted
        font.pixelSize: 13
    }
}
