import QtQuick
import Golem.App
import Golem.Ui

// Threefold's HUD. The bottom of the screen is left to the buttons and hints.
Item {
    id: top

    required property ThreefoldHud adventure
    required property ThreefoldScene scene
    required property real unit
    readonly property real margin: Math.round(16 * top.unit)
    readonly property real gap: Math.round(6 * top.unit)

    HealthPanel {
        id: heroPanel

        objectName: "heroPanel"
        x: top.margin
        y: Math.round(10 * top.unit)
        width: Math.floor(Math.min(310 * top.unit, (top.width - 2.5 * top.margin) / 2))
        unit: top.unit
        title: "YOUR RESOLVE"
        health: top.adventure.heroHealth
        share: top.adventure.heroShare
        trail: top.adventure.heroTrail
        startColour: Theme.cyan
        endColour: Theme.violet
    }

    Row {
        id: held

        x: heroPanel.x
        y: heroPanel.y + heroPanel.height + top.gap
        spacing: top.gap

        HudChip {
            visible: top.adventure.blades > 0
            unit: top.unit
            colour: "#ffb838"
            text: "BLADE +" + top.adventure.blades
        }

        HudChip {
            visible: top.adventure.mists > 0
            unit: top.unit
            colour: "#9ce0ff"
            text: "MIST +" + top.adventure.mists
        }
    }

    LevelPanel {
        id: levelPanel

        objectName: "levelPanel"
        x: top.width - width - top.margin
        y: heroPanel.y
        width: heroPanel.width
        height: heroPanel.height
        unit: top.unit
        adventure: top.adventure
    }

    HudChip {
        id: score

        objectName: "score"
        anchors.right: levelPanel.right
        y: held.y
        unit: top.unit
        colour: Theme.text
        text: "SCORE  " + String(top.adventure.score).padStart(6, "0")
    }

    HudChip {
        id: status

        objectName: "status"
        x: Math.round((top.width - width) / 2)
        y: top.width < 1080 * top.unit ? score.y + score.height + top.gap : Math.round(19 * top.unit)
        visible: text !== ""
        unit: top.unit * 1.55
        colour: Theme.gold
        text: top.adventure.status
    }

    HudChip {
        objectName: "pointer"
        x: top.scene.goalSide < 0 ? top.margin : top.width - width - top.margin
        y: Math.round(top.height * 0.36)
        visible: top.scene.goalSide !== 0
        unit: top.unit * 1.2
        colour: Theme.gold
        arrow: top.scene.goalSide
        text: top.adventure.spawnersLeft > 0 ? "HAUNT" : "EXIT"
    }

    ShapeLegend {
        objectName: "legend"
        x: top.margin
        y: Math.max(score.y + score.height, status.y + status.height) + top.gap
        visible: top.adventure.hitShapesShown
        unit: Math.max(top.unit, 0.8)
        keys: top.scene.legend
    }
}
