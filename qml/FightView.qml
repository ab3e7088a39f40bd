import QtQuick
import Golem.App
import Golem.Ui

// The scene and the top of the HUD, for whichever rule set is being played.
// The scene is drawn under all of Qt Quick: nothing opaque may lie behind it.
Item {
    id: view

    required property FightModel fight
    property bool hudShown: true
    // The studio's readouts are shown too.
    property bool technical: true
    property real hudScale: 1
    readonly property real unit: Math.min(Theme.unitFor(view.width, view.height) * view.hudScale, view.width / 420)
    readonly property string file: view.fight.view

    function show(): void {
        shown.setSource(Qt.resolvedUrl(view.file), {
            fight: Qt.binding(() => view.fight),
            hudShown: Qt.binding(() => view.hudShown),
            unit: Qt.binding(() => view.unit)
        });
    }

    onFileChanged: view.show()

    Binding {
        target: shown.item as DuelView
        property: "technical"
        value: view.technical
    }

    SceneLoader {
        id: shown

        anchors.fill: parent
        onNeeded: view.show()
    }
}
