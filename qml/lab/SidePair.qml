import QtQuick
import Golem.Ui

// The two sides, abreast or stacked, with scenes as large as `room` allows.
Grid {
    id: pair

    required property ButtonField field
    required property real unit
    required property real room
    // Stacked, a side that is being played needs the whole screen.
    readonly property bool alone: field.stacked && field.lab.fighting
    readonly property int deep: field.stacked && !alone ? 2 : 1
    readonly property real sideWidth: Math.floor((width + spacing) / columns - spacing)
    readonly property real controlsHeight: field.lab.fighting ? (field.compact ? 92 : 104) : 0
    readonly property real tallest: Math.floor((room + spacing) / deep - spacing - left.trimHeight - controlsHeight)
    readonly property real sceneHeight: Math.min(tallest, Math.round(sideWidth * (alone ? 1 : 0.84)))
    readonly property real spare: visible ? (tallest - sceneHeight) * deep : 0

    columns: field.stacked ? 1 : 2
    spacing: field.stacked ? 4 : field.compact ? 12 : 20

    SidePanel {
        id: left

        objectName: "leftSide"
        width: pair.sideWidth
        visible: !pair.alone || played
        field: pair.field
        side: pair.field.lab.left
        title: pair.field.lab.comparing ? qsTr("Before") : qsTr("Without")
        accent: pair.field.lab.comparing ? Theme.muted : Theme.danger
        unit: pair.unit
        sceneHeight: pair.sceneHeight
        controlsHeight: pair.controlsHeight
    }

    SidePanel {
        objectName: "rightSide"
        width: pair.sideWidth
        visible: !pair.alone || played
        field: pair.field
        side: pair.field.lab.right
        title: pair.field.lab.comparing ? qsTr("After") : qsTr("With")
        accent: pair.field.lab.comparing ? Theme.gold : Theme.cyan
        unit: pair.unit
        sceneHeight: pair.sceneHeight
        controlsHeight: pair.controlsHeight
    }
}
