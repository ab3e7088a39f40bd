pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// The words that are laid over a duel's scene: the boss's name as it wakes, a drill's prompt, and the ending.
Item {
    id: staging

    required property Game game
    required property HudModel hud
    readonly property list<string> lastWords: [qsTr("The storm lets go of the mountain."), qsTr("Four lights that kept the night are free of it."), qsTr("For the first time in an age, it is morning.")]
    // Each of them has three seconds.
    readonly property real verse: (hud.finale - 2.6) / 3

    function ramp(from: real, to: real, value: real): real {
        return Math.max(0, Math.min(1, (value - from) / (to - from)));
    }

    Repeater {
        model: 2

        Rectangle {
            required property int index

            y: index * (staging.height - height)
            width: staging.width
            height: staging.height * 0.085 * staging.hud.cinema
            visible: height > 0
            color: "black"
        }
    }

    Caption {
        objectName: "nameCard"
        y: staging.height * 0.915 - height
        opacity: staging.ramp(0.1, 0.45, staging.hud.leadIn) * staging.ramp(2.9, 2.3, staging.hud.leadIn)
        title: staging.hud.bossNoun === "golem" ? qsTr("READY") : staging.hud.bossTitle
        line: staging.game.ascent.epithet
    }

    Caption {
        objectName: "lastWords"
        y: staging.height * 0.88 - height
        opacity: staging.verse > 0 && staging.verse < 3 ? staging.ramp(0, 0.15, staging.verse % 1) * staging.ramp(1, 0.85, staging.verse % 1) : 0
        line: staging.lastWords[Math.floor(staging.verse)] ?? ""
        lineSize: 25
    }

    DrillPrompt {
        y: staging.height - height - (staging.game.controls.tapped ? 190 : 20)
        opacity: staging.game.ascent.drill === Ascent.NoDrill || staging.hud.leadIn > 0 ? 0 : 1
        game: staging.game
    }

    // A touch screen has no key to skip with.
    MouseArea {
        anchors.fill: parent
        enabled: staging.hud.cinema === 1
        onClicked: staging.game.screens.proceed()
    }
}
