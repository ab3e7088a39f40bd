import QtQuick
import Golem.App
import Golem.Ui

// What a drill asks the player to do next.
Caption {
    id: prompt

    required property Game game
    readonly property int step: game.ascent.drill
    readonly property bool touch: game.controls.device === Controls.Touch
    readonly property string healKey: touch ? qsTr("HEAL") : game.hints.heal
    readonly property string guardKey: touch ? qsTr("GUARD") : game.hints.guard

    objectName: "drillPrompt"
    titleSize: 30
    lineSize: 17
    accent: step === Ascent.DrillDone ? Theme.leaf : Theme.gold
    title: ({
            [Ascent.AwaitingWound]: qsTr("You have gained healing"),
            [Ascent.AwaitingHeal]: qsTr("Press %1 to heal").arg(healKey),
            [Ascent.AwaitingBlock]: qsTr("Hold %1 to guard").arg(guardKey),
            [Ascent.AwaitingParry]: qsTr("Tap %1 at the glint").arg(guardKey),
            [Ascent.DrillDone]: qsTr("Well done")
        })[step] ?? ""
    line: ({
            [Ascent.AwaitingWound]: qsTr("You are about to need it."),
            [Ascent.AwaitingHeal]: qsTr("It holds you still for a moment, so choose a safe one. You are safe now."),
            [Ascent.AwaitingBlock]: qsTr("You have gained a guard. Let the blow land on it: this one cannot hurt you."),
            [Ascent.AwaitingParry]: qsTr("Let go, and raise it just before the blow lands. A parry leaves your foe open."),
            [Ascent.DrillDone]: qsTr("Now in earnest.")
        })[step] ?? ""

    Prompt {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: prompt.game.controls.device === Controls.Keyboard && prompt.step !== Ascent.DrillDone
        key: prompt.game.hints.accept
        does: qsTr("Skip")
    }
}
