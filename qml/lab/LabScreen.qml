import QtQuick
import Golem.App
import Golem.Ui

// The rules lab. The two scenes are drawn under all of Qt Quick, so nothing opaque may lie behind the sides.
Item {
    id: screen

    required property Game game
    readonly property Lab lab: game.lab
    readonly property bool stacked: (width < 600 && height > width) || width < 0.62 * height
    // Pixels per design pixel. Small windows keep their text's size, and show less.
    readonly property real unit: stacked ? Math.min(width / 375, height / 660) : Math.max(Math.min(width / 1280, height / 720), Math.min(1, width / 700, height / 480))

    function take(step: int): void {
        if (picker.visible)
            picker.take(step);
        else if (step === MenuInput.Back)
            lab.back();
        else if ((step === MenuInput.NextPage || step === MenuInput.PreviousPage) && !lab.solo)
            lab.open(lab.page + (step === MenuInput.NextPage ? 1 : -1));
        else if (!(lab.listing && lists.scrolled(step)))
            page.take(step);
    }

    ButtonField {
        id: page

        readonly property real margin: compact ? 12 : 24

        width: screen.width / screen.unit
        height: screen.height / screen.unit
        scale: screen.unit
        transformOrigin: Item.TopLeft
        game: screen.game
        compact: width < 1000 || height < 640
        stacked: screen.stacked
        home: actions.first

        LabTabs {
            id: tabs

            x: page.margin
            y: page.compact ? 6 : 14
            width: page.width - 2 * x
            height: visible ? implicitHeight : 0
            visible: !screen.lab.solo
            field: page
        }

        LabHeading {
            id: heading

            x: page.margin
            // A page with room to spare is centred.
            y: tabs.y + tabs.height + (page.compact ? 6 : 14) + sides.spare / 2
            width: page.width - 2 * x
            field: page
            onChoiceWanted: choice => picker.show(choice)
        }

        SidePair {
            id: sides

            x: page.margin
            y: heading.y + heading.height + (page.compact ? 6 : 12)
            width: page.width - 2 * x
            room: page.height - tabs.y - tabs.height - heading.height - (page.compact ? 12 : 26) - actions.reserved
            visible: screen.lab.activity !== Lab.Empty && !screen.lab.listing
            field: page
            unit: screen.unit
        }

        DifferenceLists {
            id: lists

            x: (page.width - width) / 2
            y: sides.y
            width: Math.min(sides.width, 1216)
            height: sides.room
            visible: screen.lab.listing
            field: page
        }

        LabActions {
            id: actions

            readonly property bool besideControls: screen.lab.fighting && !page.stacked
            readonly property real reserved: besideControls ? 10 : height + (page.compact ? 16 : 62)
            readonly property real centre: !besideControls ? 0.5 : screen.lab.played === screen.lab.left ? 0.75 : 0.25

            x: sides.x + sides.width * centre - width / 2
            y: sides.y + sides.room - sides.spare + (besideControls ? -height - 28 : page.compact ? 6 : 12)
            span: sides.width
            field: page
        }

        LabLine {
            x: page.width - page.margin - width
            y: page.height - 33
            visible: !page.compact && screen.lab.played === null
            text: screen.lab.credit
            color: Theme.muted
            font.pixelSize: 13
        }

        LabPrompts {
            x: page.margin
            y: page.height - 36
            visible: !page.compact && !screen.lab.fighting && screen.game.controls.device !== Controls.Touch
            game: screen.game
        }

        ChoicePicker {
            id: picker

            anchors.fill: parent
            game: screen.game
        }
    }

    Connections {
        function onStepped(step: int): void {
            screen.take(step);
        }

        target: screen.game.controls.menu
    }
}
