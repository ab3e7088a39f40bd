import QtQuick
import Golem.App
import Golem.Ui

Row {
    id: actions

    required property ButtonField field
    // Of the two sides together.
    required property real span
    readonly property Lab lab: field.lab
    readonly property bool choosingSide: !lab.comparing && !lab.fighting && lab.activity !== Lab.Held
    readonly property bool compared: lab.comparing && lab.activity !== Lab.Empty
    // The one that Enter most likely means.
    readonly property Item first: resume.visible ? resume : lab.listing ? lists : replay

    height: replay.height
    // Each side's button stands under it.
    spacing: field.stacked ? 6 : choosingSide ? Math.max(12, span / 4 - (without.width + replay.width) / 2) : 12

    LabButton {
        id: without

        field: actions.field
        visible: actions.choosingSide
        text: qsTr("Play without")
        onChosen: actions.lab.play(actions.lab.left)
    }

    LabButton {
        id: resume

        field: actions.field
        visible: actions.lab.activity === Lab.Held
        text: qsTr("Resume")
        onChosen: actions.lab.resume()
    }

    LabButton {
        id: lists

        field: actions.field
        visible: actions.compared
        text: actions.lab.listing ? qsTr("Watch the fights") : qsTr("Differences")
        onChosen: actions.lab.showLists(!actions.lab.listing)
    }

    LabButton {
        id: replay

        field: actions.field
        visible: actions.lab.activity !== Lab.Empty && !actions.lab.listing
        text: actions.lab.fighting || resume.visible ? qsTr("Stop playing") : qsTr("Replay")
        onChosen: actions.lab.replay()
    }

    LabButton {
        width: without.width
        field: actions.field
        visible: actions.choosingSide
        text: qsTr("Play with")
        onChosen: actions.lab.play(actions.lab.right)
    }

    LabButton {
        field: actions.field
        visible: actions.compared && actions.lab.comparison.seeded && !actions.lab.listing
        text: qsTr("Another seed")
        onChosen: actions.lab.comparison.anotherSeed()
    }

    LabButton {
        readonly property DifferenceList differences: actions.lab.comparison.differences

        field: actions.field
        visible: actions.lab.listing && differences.figures.length === 0
        text: differences.working ? qsTr("Cancel playtests") : qsTr("Run playtests")
        onChosen: differences.working ? differences.cancel() : differences.predict()
    }
}
