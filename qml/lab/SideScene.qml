import QtQuick
import Golem.App
import Golem.Ui

// A scene, with as much of the HUD as stays legible at half a screen.
Item {
    id: view

    required property FightModel fight
    required property color accent
    required property bool dimmed
    required property bool played
    required property bool revealing
    required property string banner
    // Of its side, on the page.
    required property point place
    readonly property HudModel hud: fight.hud("duel") as HudModel
    readonly property real unit: Math.max(0.5, Math.min(height / 480, width / 520))
    readonly property real inset: Math.round(8 * unit)

    onPlaceChanged: (scene.item as ArenaScene)?.update() // A scene that stands still would be drawn where it was.

    SceneLoader {
        id: scene

        anchors.fill: parent
        onNeeded: setSource(Qt.resolvedUrl("../scene/ArenaScene.qml"), {
            fight: Qt.binding(() => view.fight)
        })
    }

    ScorePanel {
        readonly property rect place: view.hud.scorePanel(view.width / Math.max(view.height, 1))

        objectName: "scorePanel"
        x: view.width * place.left
        y: view.height * place.top
        width: view.width * place.width
        height: view.height * place.height
        visible: view.hud.scoreShown
        opacity: view.revealing ? 0.2 : 1
        score: view.hud.score
    }

    HealthPanel {
        id: golem

        x: view.inset
        y: view.inset
        width: Math.round(Math.min(230 * view.unit, 0.36 * view.width))
        unit: view.unit
        title: view.hud.bossNoun.toUpperCase()
        marks: view.hud.stageMarks
        badge: view.hud.stage === 0 ? "" : `PHASE ${view.hud.stage}`
        badgeColour: view.hud.stage === 1 ? Theme.muted : view.hud.stageColour
        startColour: Theme.danger
        endColour: Theme.ember
        health: view.hud.bossHealth
        share: view.hud.bossShare
        trail: view.hud.bossTrail
    }

    HealthPanel {
        x: view.width - width - view.inset
        y: view.inset
        width: golem.width
        unit: view.unit
        title: view.played ? "YOU" : "HERO"
        startColour: Theme.cyan
        endColour: Theme.violet
        health: view.hud.heroHealth
        share: view.hud.heroShare
        trail: view.hud.heroTrail
    }

    HudText {
        anchors.horizontalCenter: parent.horizontalCenter
        y: view.height - height - view.inset
        visible: view.played && view.hud.announcement === 0
        size: 22 * view.unit
        color: Theme.gold
        text: view.hud.status
    }

    Rectangle {
        anchors.fill: parent
        visible: view.dimmed || view.banner !== ""
        color: Qt.alpha(Theme.night, view.dimmed ? 0.7 : 0.35)
    }

    HudText {
        anchors.horizontalCenter: parent.horizontalCenter
        y: view.height * (view.banner === "" ? 0.82 : 0.45) - height / 2
        visible: opacity > 0
        opacity: view.banner === "" ? view.hud.announcement : 1
        size: 60 * view.unit
        color: view.banner === "" ? Qt.lighter(view.hud.stageColour, 1.15) : Theme.text
        style: Text.Outline
        styleColor: Theme.night
        text: view.banner === "" ? `PHASE ${view.hud.stage}` : view.banner
    }

    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: Qt.tint(Theme.night, Qt.alpha(view.accent, 0.6))
    }
}
