pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// The level's name, and a bar for each of its spawners.
Rectangle {
    id: panel

    required property real unit
    required property ThreefoldHud adventure

    radius: 11 * panel.unit
    color: Theme.panel
    border.color: Theme.panelEdge
    layer.enabled: true

    HudText {
        id: name

        x: 14 * panel.unit
        y: 10 * panel.unit
        width: panel.width - 2 * x
        size: 15 * panel.unit
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Math.max(1, 10 * panel.unit)
        elide: Text.ElideRight
        text: panel.adventure.level + " · " + panel.adventure.levelName.toUpperCase()
    }

    HudText {
        id: count

        anchors.right: name.right
        anchors.baseline: bars.bottom
        anchors.baselineOffset: -1.5 * panel.unit
        size: 12 * panel.unit
        color: panel.adventure.spawnersLeft > 0 ? Theme.muted : Theme.gold
        text: ["EXIT OPEN", "1 HAUNT"][panel.adventure.spawnersLeft] ?? panel.adventure.spawnersLeft + " HAUNTS"
    }

    Row {
        id: bars

        x: name.x
        y: 32 * panel.unit
        width: name.width - 92 * panel.unit
        spacing: 5 * panel.unit

        Repeater {
            id: repeater

            model: panel.adventure.spawners.length

            Rectangle {
                id: track

                required property int index

                width: (bars.width + bars.spacing) / repeater.count - bars.spacing
                height: 12 * panel.unit
                radius: 3 * panel.unit
                color: "#1d2238"

                Rectangle {
                    width: Math.ceil(track.width * (panel.adventure.spawners[track.index] ?? 0))
                    height: track.height
                    radius: track.radius
                    color: Theme.danger
                }
            }
        }
    }
}
