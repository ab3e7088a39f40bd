import QtQuick
import Golem.App
import Golem.Ui

// One choice of the title's selector. Its emblem is a numeral, the Ascent's steps, Threefold's three diamonds, or one.
Rectangle {
    id: tile

    required property Controls controls
    required property string name
    required property string emblem
    // Of the Ascent's guardians.
    required property int beaten
    required property bool chosen
    // The keys are on the selector.
    required property bool active
    readonly property bool threefold: emblem === "threefold"
    readonly property color accent: threefold ? Theme.cyan : Theme.gold
    readonly property bool filled: chosen && active
    readonly property color ink: filled ? Theme.night : chosen ? accent : Qt.alpha(Theme.text, area.aimedAt ? 1 : 0.72)

    signal clicked

    radius: 3
    color: filled ? accent : Qt.tint(Theme.panel, Qt.alpha(chosen ? accent : Theme.text, chosen ? 0.16 : area.aimedAt ? 0.12 : 0.04))
    border.color: chosen ? accent : Theme.panelEdge
    border.width: chosen ? 1.5 : 1
    Accessible.role: Accessible.RadioButton
    Accessible.name: name
    Accessible.checked: chosen

    Item {
        x: tile.width / 2
        y: tile.height * 0.38

        Capitals {
            anchors.centerIn: parent
            visible: !tile.threefold && !steps.visible
            text: tile.emblem
            color: tile.ink
            font.pixelSize: 27
            font.weight: Font.ExtraBold
        }

        Peak {
            id: steps

            anchors.centerIn: parent
            visible: tile.emblem === "ascent"
            beaten: tile.beaten
            colour: tile.ink
        }

        Triad {
            anchors.centerIn: parent
            visible: tile.threefold
            width: 26
            colour: tile.ink
        }

        Diamond {
            anchors.centerIn: parent
            visible: tile.emblem === ""
            width: 15
            color: tile.ink
        }
    }

    Capitals {
        x: 3
        y: tile.height - height - 7
        width: tile.width - 6
        height: 15
        text: tile.name
        color: tile.ink
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        font.pixelSize: 12
        font.weight: Font.Bold
        font.letterSpacing: 0.2
    }

    HoverArea {
        id: area

        controls: tile.controls
        onClicked: tile.clicked()
    }
}
