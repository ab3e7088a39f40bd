pragma Singleton
import QtQuick

QtObject {
    readonly property color night: "#04060f"
    readonly property color panel: "#e00a0d1c"
    readonly property color panelEdge: "#2ea9b4ff"
    readonly property color text: "#eef1fb"
    readonly property color muted: "#9aa3c2"
    readonly property color gold: "#ffd166"
    readonly property color danger: "#ff3d6e"
    readonly property color ember: "#ff9a3d"
    readonly property color cyan: "#4de3ff"
    readonly property color violet: "#7d6bff"

    readonly property string displayFont: "League Spartan"
    readonly property string bodyFont: "Inter"

    // Pixels per design pixel: layouts are drawn for 1280x720, and need 520 across.
    function unitFor(width: real, height: real): real {
        return Math.max(0.5, Math.min(height / 720, width / 520));
    }
}
