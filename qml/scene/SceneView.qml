import QtQuick
import QtQuick3D
import Golem.App

View3D {
    id: view

    required property FightModel fight
    readonly property bool high: view.fight.quality === FightModel.High
    readonly property real aspect: Math.max(view.width, 1) / Math.max(view.height, 1)

    objectName: "scene"
    // Antialiasing needs a picture of its own; drawing straight into the window saves two full-screen passes.
    renderMode: view.high ? View3D.Offscreen : View3D.Underlay
    onVisibleChanged: view.update() // Qt goes on drawing a hidden underlay until its next update.
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Transparent
        tonemapMode: SceneEnvironment.TonemapModeNone
        antialiasingMode: view.high ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: SceneEnvironment.High
    }
}
