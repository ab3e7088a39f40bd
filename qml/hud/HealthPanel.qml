pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

Rectangle {
    id: panel

    required property real unit
    required property string title
    required property int health
    required property real share
    required property real trail
    required property color startColour
    required property color endColour
    // A name over a bar, with no card and no number.
    property bool bare: false
    property list<real> marks
    property string badge
    property color badgeColour: Theme.muted

    height: Math.round(56 * panel.unit)
    radius: 11 * panel.unit
    color: bare ? "transparent" : Theme.panel
    border.color: bare ? "transparent" : Theme.panelEdge
    // It seldom changes, and one picture is quicker to draw in software than many thin shapes.
    layer.enabled: true

    HudText {
        id: heading

        x: track.x
        y: 10 * panel.unit
        width: Math.min(implicitWidth, number.x - x - 8 * panel.unit)
        elide: Text.ElideRight
        size: (panel.bare ? 18 : 15) * panel.unit
        style: panel.bare ? Text.Outline : Text.Normal
        styleColor: Theme.night
        text: panel.title

        // A moon or a dawn may lie behind it.
        Rectangle {
            z: -1
            anchors.fill: parent
            anchors.margins: -4 * panel.unit
            visible: panel.bare
            radius: 4 * panel.unit
            color: Qt.alpha(Theme.night, 0.4)
        }
    }

    HudText {
        anchors.right: number.left
        anchors.rightMargin: 12 * panel.unit
        anchors.baseline: heading.baseline
        visible: !panel.bare && x > heading.x + heading.width + 4 * panel.unit
        size: 12 * panel.unit
        color: panel.badgeColour
        text: panel.badge
    }

    HudText {
        id: number

        anchors.right: track.right
        anchors.baseline: heading.baseline
        size: 15 * panel.unit
        color: Theme.muted
        text: panel.bare ? "" : panel.health
    }

    Rectangle {
        anchors.fill: track
        anchors.margins: -Math.round(3 * panel.unit)
        visible: panel.bare
        color: Theme.night
        border.color: Theme.brass

        Repeater {
            model: 2

            Diamond {
                required property int index

                x: index * (track.width + 12 * panel.unit) - 3 * panel.unit - width / 2
                y: track.height / 2 + 3 * panel.unit - height / 2
                width: 10 * panel.unit
                color: Theme.brass
            }
        }
    }

    Rectangle {
        id: track

        x: 14 * panel.unit
        y: 32 * panel.unit
        width: panel.width - 2 * x
        height: 12 * panel.unit
        radius: panel.bare ? 0 : 3 * panel.unit
        color: "#1d2238"

        Rectangle {
            width: Math.ceil(track.width * panel.trail) // Whole pixels: each change repaints the panel.
            height: track.height
            radius: track.radius
            visible: width > Math.ceil(track.width * panel.share)
            color: "#f4f0e6"
        }

        Rectangle {
            width: Math.ceil(track.width * panel.share)
            height: track.height
            radius: track.radius
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop {
                    position: 0
                    color: panel.startColour
                }

                GradientStop {
                    position: 1
                    color: panel.bare ? Qt.tint(panel.startColour, Qt.alpha(panel.endColour, 0.25)) : panel.endColour
                }
            }

            Rectangle {
                width: parent.width
                height: parent.height * 0.4
                radius: track.radius
                color: "#2effffff"
            }
        }

        Repeater {
            model: panel.marks.length

            Rectangle {
                required property int index

                x: Math.round(track.width * (panel.marks[index] ?? 0) - width / 2)
                y: -3 * panel.unit
                width: Math.round(4 * panel.unit)
                height: track.height - 2 * y
                color: Theme.text
                border.color: Theme.night
            }
        }
    }
}
