pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui
import Golem.App

// The title's row of bosses and modes: one stop in a MenuList. Choosing one puts it behind the title.
Row {
    id: selector

    required property MenuList list
    required property Bosses bosses

    // The chosen one was clicked again, or accepted.
    signal confirmed

    function choose(place: int): void {
        list.game.playMenuMove();
        bosses.choose(place);
    }

    width: list.width
    topPadding: 6
    bottomPadding: 6
    spacing: 5

    Repeater {
        id: tiles

        model: selector.bosses.choices

        BossTile {
            required property int index
            required property var modelData

            width: (selector.width + selector.spacing) / tiles.count - selector.spacing - 0.01
            height: 68
            controls: selector.list.game.controls
            name: modelData.name
            emblem: modelData.emblem
            beaten: selector.list.game.ascent.beaten
            chosen: index === selector.bosses.chosen
            active: selector.list.current === selector
            onClicked: chosen ? selector.list.choose(selector) : selector.choose(index)
        }
    }

    Connections {
        function onAccepted(accepted: Item): void {
            if (accepted === selector)
                selector.confirmed();
        }

        target: selector.list
    }
}
