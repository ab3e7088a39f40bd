import QtQuick
import Golem.App
import Golem.Ui

// What a fight taught. Give it a width, and any height up to its implicit one: the list of hits scrolls.
Rectangle {
    id: panel

    required property ResultModel results
    required property real unit

    // Below this the text could not be read.
    readonly property real px: Math.max(unit, 0.78)
    readonly property real pad: Math.round(18 * px)
    readonly property bool wide: width >= 700 * px
    readonly property bool untouched: results.hitCount === 0
    readonly property real stripHeight: Math.round(84 * px)
    // With too little room for both, the lessons matter more than the comparison.
    readonly property bool compares: wide || untouched || body.height >= stripHeight + pad + 66 * px

    implicitWidth: 820 * px
    implicitHeight: body.y + pad + (untouched ? stripHeight
        : wide ? Math.max(176 * px, lessons.implicitHeight) : stripHeight + pad + lessons.implicitHeight)
    radius: 14 * px
    color: Theme.panel
    border.color: Theme.panelEdge

    Row {
        id: stats

        readonly property bool namesWorst: panel.wide && !panel.untouched && !worst.visible
        readonly property real cell: width / (namesWorst ? 4 : 3)

        x: panel.pad
        y: 12 * panel.px
        width: panel.width - 2 * x

        ResultStat {
            width: stats.cell
            unit: panel.px
            label: qsTr("TIME")
            value: panel.results.time
        }

        ResultStat {
            width: stats.cell
            unit: panel.px
            label: qsTr("HITS TAKEN")
            value: panel.results.hitCount
            colour: panel.untouched ? Theme.gold : Theme.danger
        }

        ResultStat {
            width: stats.cell
            unit: panel.px
            label: panel.results.blowLabel
            value: panel.results.blowCount
            colour: Theme.cyan
        }

        ResultStat {
            visible: stats.namesWorst
            width: stats.cell
            unit: panel.px
            label: qsTr("HURT MOST")
            value: panel.results.worstAttack
            colour: Theme.ember
        }
    }

    Rectangle {
        id: rule
        x: panel.pad
        y: Math.round(78 * panel.px)
        width: stats.width
        height: 1
        color: Theme.panelEdge
    }

    Item {
        id: body
        x: panel.pad
        y: rule.y + Math.round(14 * panel.px)
        width: stats.width
        height: panel.height - y - panel.pad

        readonly property bool columns: panel.wide && !panel.untouched

        LessonList {
            id: lessons
            visible: !panel.untouched
            y: panel.wide || !panel.compares ? 0 : Math.round(panel.stripHeight + panel.pad)
            width: panel.wide ? Math.floor(chart.x - 1.5 * panel.pad) : body.width
            height: body.height - y
            results: panel.results
            unit: panel.px
        }

        AttemptChart {
            id: chart
            visible: panel.compares
            x: body.width - width
            width: body.columns ? 220 * panel.px : body.width * 0.52
            height: !body.columns ? panel.stripHeight
                : Math.min(150 * panel.px, worst.visible ? body.height - worst.height - 14 * panel.px : body.height)
            results: panel.results
            unit: panel.px
        }

        WorstAttack {
            id: worst
            visible: panel.compares && !panel.untouched && (!panel.wide || body.height >= height + 78 * panel.px)
            x: panel.wide ? chart.x : 0
            y: panel.wide ? chart.height + 14 * panel.px : 0
            width: panel.wide ? chart.width : chart.x - panel.pad
            results: panel.results
            unit: panel.px
        }

        ResultStat {
            visible: panel.untouched
            y: 10 * panel.px
            width: chart.x - panel.pad
            unit: panel.px
            label: qsTr("NOT A SINGLE HIT")
            value: qsTr("UNTOUCHED")
            colour: Theme.gold
        }
    }
}
