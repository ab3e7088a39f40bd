pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

Item {
    id: lessons

    required property ResultModel results
    required property real unit
    readonly property real rowHeight: Math.round(48 * unit)
    readonly property bool scrolls: list.contentHeight > list.height + 1

    function showSelected(): void {
        if (results.selected >= 0)
            list.positionViewAtIndex(results.selected, ListView.Contain);
    }

    implicitHeight: list.y + results.hitCount * (rowHeight + list.spacing) - list.spacing

    ResultText {
        id: heading
        size: 12 * lessons.unit
        caption: true
        text: qsTr("WHAT WENT WRONG")
    }

    ResultText {
        anchors.right: list.right
        anchors.baseline: heading.baseline
        size: 12 * lessons.unit
        color: Theme.muted
        text: qsTr("Choose a hit to watch it")
    }

    ListView {
        id: list
        objectName: "lessons"
        y: Math.round(23 * lessons.unit)
        width: lessons.width
        // Whole rows only, so that no line of text is cut through.
        height: Math.max(1, Math.floor((lessons.height - y + spacing + 2) / (lessons.rowHeight + spacing))) * (lessons.rowHeight + spacing) - spacing
        spacing: Math.round(4 * lessons.unit)
        clip: true
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        model: lessons.results
        onHeightChanged: afterLayout.restart() // As on coming back from watching a hit.

        delegate: LessonRow {
            required property int index

            width: list.width
            height: lessons.rowHeight
            unit: lessons.unit
            selected: index === lessons.results.selected
            onChosen: {
                lessons.results.selected = index;
                lessons.results.openSelected();
            }
        }
    }

    Rectangle {
        visible: lessons.scrolls
        x: list.width + 4 * lessons.unit
        y: list.y + list.visibleArea.yPosition / (1 - list.visibleArea.heightRatio) * (list.height - height) || list.y
        width: 3 * lessons.unit
        height: Math.max(16 * lessons.unit, list.visibleArea.heightRatio * list.height)
        radius: width / 2
        color: Theme.muted
    }

    Timer {
        id: afterLayout
        interval: 0
        onTriggered: lessons.showSelected()
    }

    Connections {
        target: lessons.results

        function onSelectedChanged(): void {
            lessons.showSelected();
        }
    }
}
