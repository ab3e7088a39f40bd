import QtQuick
import Golem.Ui
import Golem.App

Row {
    id: prompts

    required property Game game

    spacing: 22

    Prompt {
        key: prompts.game.hints.accept
        does: qsTr("Select")
    }

    Prompt {
        visible: !prompts.game.lab.solo
        key: prompts.game.hints.page
        does: qsTr("Next rule")
    }

    Prompt {
        visible: !prompts.game.lab.solo
        key: prompts.game.hints.back
        does: qsTr("Back")
    }
}
