import QtQuick
import Golem.App

// Holds a SceneView, or something that one fills, and lets it go when the scenes are recycled.
Loader {
    id: loader

    // The handler calls setSource.
    signal needed

    Component.onCompleted: {
        SceneRecycler.watch(loader);
        if (status === Loader.Null)
            needed();
    }

    Connections {
        function onDropScenes(): void {
            loader.source = "";
        }

        function onMakeScenes(): void {
            loader.needed();
        }

        target: SceneRecycler
    }
}
