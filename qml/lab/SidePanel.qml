import QtQuick
import Golem.App
import Golem.Ui

// One side: what happens on it in a line, its scene, its strip and its caption.
Column {
    id: panel

    required property ButtonField field
    required property LabSide side
    required property string title
    required property color accent
    required property real unit
    required property real sceneHeight
    required property real controlsHeight
    readonly property bool compact: field.compact
    readonly property bool played: field.lab.played === side
    // All but the scene and the controls.
    readonly property real trimHeight: header.height + strip.height + caption.height + 3 * spacing

    spacing: compact ? 4 : 8

    Item {
        id: header

        width: panel.width
        height: panel.compact ? 22 : 28

        Rectangle {
            id: tag

            width: name.width + (panel.compact ? 12 : 20)
            height: header.height
            radius: 3
            color: panel.accent

            Capitals {
                id: name

                anchors.centerIn: parent
                text: panel.title
                color: Theme.night
                font.pixelSize: panel.compact ? 12 : 17
                font.letterSpacing: panel.compact ? 0.6 : 1.5
                font.weight: Font.ExtraBold
            }
        }

        LabLine {
            objectName: "summary"
            x: tag.width + (panel.compact ? 7 : 12)
            width: header.width - x
            height: header.height
            text: panel.played && panel.field.lab.activity !== Lab.Finished ? (panel.side.summary === "" ? qsTr("Your sword does double damage") : qsTr("Your sword ×2 · %1").arg(panel.side.summary)) : panel.side.summary
            color: Theme.text
            verticalAlignment: Text.AlignVCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11
            font.pixelSize: panel.compact ? 14 : 19
            font.weight: Font.DemiBold
        }
    }

    Item {
        width: panel.width
        height: panel.sceneHeight

        // In true pixels: a scene that is drawn straight into the window ignores any scale.
        SideScene {
            width: Math.round(parent.width * panel.unit)
            height: Math.round(parent.height * panel.unit)
            scale: 1 / panel.unit
            transformOrigin: Item.TopLeft
            fight: panel.side.fight
            accent: panel.accent
            dimmed: panel.field.lab.played !== null && !panel.played
            played: panel.played
            place: Qt.point(panel.parent.x + panel.x, panel.parent.y + panel.y)
            revealing: panel.side.revealing
            banner: !panel.played ? "" : panel.field.lab.activity === Lab.GettingReady ? qsTr("GET READY") : panel.field.lab.activity === Lab.Held ? qsTr("PAUSED") : ""
        }
    }

    BeatStrip {
        id: strip

        width: panel.width
        side: panel.side
        compact: panel.compact
    }

    LabLine {
        id: caption

        objectName: "caption"
        width: panel.width
        height: panel.compact ? 18 : 24
        text: panel.side.caption
        color: [Theme.text, Theme.cyan, Qt.lighter(Theme.danger, 1.25)][panel.side.tone]
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 11
        font.pixelSize: panel.compact ? 13 : 17
    }

    Item {
        width: panel.width
        height: panel.controlsHeight - panel.spacing
        visible: panel.played && panel.field.lab.fighting

        SideControls {
            width: parent.width * panel.unit
            height: parent.height * panel.unit
            scale: 1 / panel.unit
            transformOrigin: Item.TopLeft
            game: panel.field.game
            hud: panel.side.fight.hud("duel") as HudModel
        }
    }
}
