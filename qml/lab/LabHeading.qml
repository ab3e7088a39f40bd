pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// A rule's name and sentence, or what is being compared.
Column {
    id: heading

    required property ButtonField field
    readonly property Lab lab: field.lab
    readonly property Comparison comparison: lab.comparison

    // `choice` is a Comparison.Choice.
    signal choiceWanted(int choice)

    spacing: field.compact ? 3 : 6
    bottomPadding: field.stacked ? 0 : 4

    Capitals {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: !heading.lab.comparing
        text: heading.lab.titles[heading.lab.page]
        font.pixelSize: heading.field.compact ? 24 : 38
        font.weight: Font.ExtraBold
    }

    Prose {
        width: parent.width
        visible: !heading.lab.comparing && !(heading.field.compact && heading.lab.fighting)
        text: heading.lab.sentence
        horizontalAlignment: Text.AlignHCenter
        lineHeight: 1.05
        font.pixelSize: heading.field.stacked ? 12 : heading.field.compact ? 13 : 17
    }

    Grid {
        id: choices

        anchors.horizontalCenter: parent.horizontalCenter
        visible: heading.lab.comparing
        columns: heading.field.stacked ? 1 : 3
        spacing: heading.field.stacked ? 4 : 8
        bottomPadding: 4

        Repeater {
            model: [qsTr("Before"), qsTr("After"), qsTr("Played by")]

            LabButton {
                required property int index
                required property string modelData

                objectName: "choice" + index
                width: Math.min(400, (heading.width + choices.spacing) / choices.columns - choices.spacing)
                height: heading.field.stacked ? 28 : implicitHeight
                field: heading.field
                padding: 12
                text: modelData + " ›"
                value: heading.comparison.chosen[index]
                onChosen: heading.choiceWanted(index)
            }
        }
    }

    Prose {
        objectName: "problem"
        width: parent.width
        visible: heading.lab.comparing && text !== ""
        text: heading.comparison.problem
        color: Theme.ember
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        maximumLineCount: 5
        elide: Text.ElideRight
        font.pixelSize: heading.field.compact ? 13 : 15
    }

    Repeater {
        model: 3

        LabLine {
            required property int index
            readonly property DifferenceList differences: heading.comparison.differences

            width: heading.width
            visible: heading.lab.comparing && heading.comparison.problem === "" && !heading.lab.listing && text !== ""
            text: [differences.fieldDigest, differences.figureDigest, heading.lab.sentence][index]
            color: index === 0 ? Theme.text : Theme.muted
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: heading.field.compact ? 12 : 15
        }
    }
}
