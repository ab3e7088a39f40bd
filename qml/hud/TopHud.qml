import QtQuick
import Golem.App
import Golem.Ui

// At the normal scale it stays above HudLayout::clear.
Item {
    id: top

    required property HudModel hud
    required property real unit
    required property bool technical
    readonly property real margin: Math.round(16 * top.unit)
    readonly property bool bare: !top.technical && top.hud.bossNoun !== "golem"
    readonly property bool narrow: top.width < 1080 * top.unit
    readonly property real panelWidth: Math.floor(Math.min(310 * top.unit, (top.width - 2.5 * top.margin) / 2))

    HealthPanel {
        id: bossPanel

        objectName: "bossPanel"
        x: top.margin
        y: Math.round(10 * top.unit)
        width: top.panelWidth
        unit: top.unit
        bare: top.bare
        title: top.hud.bossTitle
        health: top.hud.bossHealth
        share: top.hud.bossShare
        trail: top.hud.bossTrail
        marks: top.hud.stageMarks
        badge: top.hud.stage > 0 ? "PHASE " + top.hud.stage : ""
        badgeColour: top.hud.stage > 1 ? top.hud.stageColour : Theme.muted
        startColour: top.bare ? Qt.darker(Theme.danger, 1.25) : Theme.danger
        endColour: Theme.ember
    }

    HealthPanel {
        id: heroPanel

        objectName: "heroPanel"
        x: top.width - width - top.margin
        y: bossPanel.y
        width: top.panelWidth
        unit: top.unit
        bare: top.bare
        title: "YOUR RESOLVE"
        health: top.hud.heroHealth
        share: top.hud.heroShare
        trail: top.hud.heroTrail
        startColour: Theme.cyan
        endColour: Theme.violet
    }

    ThinBar {
        objectName: "poiseBar"
        visible: top.hud.hasPoise
        panel: bossPanel
        share: top.hud.poiseShare
        colour: Theme.gold
    }

    ThinBar {
        objectName: "staminaBar"
        visible: top.hud.hasStamina
        panel: heroPanel
        share: top.hud.staminaShare
        colour: Theme.leaf
    }

    HealPips {
        objectName: "healPips"
        anchors.right: heroPanel.right
        anchors.rightMargin: 10 * top.unit
        y: heroPanel.y + heroPanel.height + (top.hud.hasStamina ? 14 : 6) * top.unit
        unit: top.unit
        count: top.hud.healsLeft
    }

    HudText {
        id: status

        objectName: "status"
        anchors.horizontalCenter: parent.horizontalCenter
        y: (top.narrow ? 74 : 24) * top.unit
        size: 24 * top.unit
        color: Theme.gold
        opacity: 1 - top.hud.announcement
        text: top.hud.status

        // The boss's fists rise behind it.
        Rectangle {
            z: -1
            anchors.fill: parent
            anchors.margins: -5 * top.unit
            anchors.leftMargin: -14 * top.unit
            anchors.rightMargin: -12 * top.unit
            anchors.bottomMargin: -1 * top.unit
            visible: status.text !== ""
            radius: 8 * top.unit
            color: Qt.alpha(Theme.night, 0.6)
        }
    }

    OutcomeStrip {
        objectName: "outcomes"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(status.y + 30 * top.unit)
        unit: top.unit
        visible: top.technical
        outcomes: top.hud.outcomes
    }

    HudText {
        anchors.horizontalCenter: parent.horizontalCenter
        y: top.bare && !top.narrow ? 12 * top.unit : top.height - (top.narrow ? 212 : 112) * top.unit
        visible: opacity > 0
        opacity: top.hud.announcement
        size: 56 * top.unit
        color: Qt.tint(top.hud.stageColour, "#66ffffff")
        style: Text.Outline
        styleColor: Theme.night
        text: "PHASE " + top.hud.stage
    }

    ScorePanel {
        readonly property rect shares: top.hud.scorePanel(top.width / Math.max(top.height, 1))

        objectName: "scorePanel"
        x: shares.x * top.width
        y: shares.y * top.height
        width: shares.width * top.width
        height: shares.height * top.height
        visible: top.hud.scoreShown
        score: top.hud.score
    }
}
