import QtQuick
import Golem.App

// A mouse that merely rests where a menu appears does not take the selection from the keys.
MouseArea {
    required property Controls controls
    readonly property bool aimedAt: containsMouse && controls.pointing

    signal aimed

    anchors.fill: parent
    hoverEnabled: true
    onAimedAtChanged: {
        if (aimedAt)
            aimed();
    }
}
