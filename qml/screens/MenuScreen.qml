import QtQuick
import Golem.App

// What every menu is built on. It is laid out in design pixels.
Item {
    id: screen

    required property Game game
    required property Bosses bosses
    readonly property bool upright: width < 860
    readonly property bool tight: height < 660
    // How far the column of text stands from the left edge; a very wide view draws it in.
    readonly property real margin: upright ? Math.max(24, (width - 560) / 2) : Math.max(32, 96 + (width - 1280) * 0.2)
    // Runs from 0 to 1 as the menu appears.
    property real arrival: 1

    // `step` is a MenuInput.Step.
    signal stepped(int step)

    opacity: arrival

    Component.onCompleted: {
        if (!game.fight.reducedMotion)
            arrive.start();
    }

    NumberAnimation {
        id: arrive

        target: screen
        property: "arrival"
        from: 0
        to: 1
        duration: 220
        easing.type: Easing.OutCubic
    }
}
