pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// How much of the golem's health each of the latest attempts took. The last bar is this one.
Item {
    id: chart

    required property ResultModel results
    required property real unit
    readonly property int count: results.progress.length
    readonly property real reached: count > 0 ? results.progress[count - 1] : 0

    ResultText {
        id: heading
        width: chart.width
        size: 12 * chart.unit
        caption: true
        text: chart.results.attemptLabel
    }

    ResultText {
        anchors.right: chart.right
        anchors.baseline: heading.baseline
        size: 13 * chart.unit
        color: Theme.gold
        font.weight: Font.Bold
        text: qsTr("%1% broken").arg(Math.floor(100 * chart.reached + 1e-9))
    }

    Row {
        id: bars
        anchors { top: heading.bottom; bottom: note.top; topMargin: 8 * chart.unit; bottomMargin: 6 * chart.unit }
        width: chart.width
        spacing: 4 * chart.unit

        Repeater {
            id: places
            model: 10

            Rectangle {
                id: place

                required property int index

                width: (bars.width + bars.spacing) / places.count - bars.spacing
                height: bars.height
                radius: 3 * chart.unit
                color: Qt.alpha(Theme.text, index < chart.count ? 0.09 : 0.03)

                Rectangle {
                    anchors.bottom: place.bottom
                    visible: place.index < chart.count
                    width: place.width
                    height: visible ? Math.max(place.radius, place.height * chart.results.progress[place.index]) : 0
                    radius: place.radius
                    color: place.index === chart.count - 1 ? Theme.gold : Theme.violet
                }
            }
        }
    }

    ResultText {
        id: note
        anchors.bottom: chart.bottom
        width: chart.width
        size: 13 * chart.unit
        color: Theme.muted
        text: chart.results.progressNote
    }
}
