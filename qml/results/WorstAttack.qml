import QtQuick
import Golem.App
import Golem.Ui

Column {
    id: worst

    required property ResultModel results
    required property real unit

    spacing: 4 * unit

    ResultText {
        width: worst.width
        size: 12 * worst.unit
        caption: true
        text: qsTr("HURT MOST")
    }

    ResultText {
        width: worst.width
        topPadding: 3 * worst.unit
        size: 22 * worst.unit
        color: Theme.ember
        font.family: Theme.displayFont
        font.weight: Font.Bold
        text: worst.results.worstAttack
    }

    ResultText {
        width: worst.width
        size: 13 * worst.unit
        color: Theme.muted
        text: worst.results.worstAttackNote
    }
}
