pragma Singleton
import QtQuick

QtObject {
    readonly property color night: "#04060f"
    readonly property color panel: "#e00a0d1c"
    readonly property color panelEdge: "#2ea9b4ff"
    readonly property color text: "#eef1fb"
    readonly property color muted: "#9aa3c2"
    readonly property color gold: "#ffd166"
    readonly property color brass: "#b8965a"
    readonly property color danger: "#ff3d6e"
    readonly property color ember: "#ff9a3d"
    readonly property color cyan: "#4de3ff"
    readonly property color violet: "#7d6bff"
    readonly property color leaf: "#9df06a"
    readonly property color steel: "#b9c8ff"

    readonly property string displayFont: "League Spartan"
    readonly property string bodyFont: "Inter"

    readonly property string swordIcon: "M8 13 L17 3.5 L21 3 L20.5 7 L11 16 M5.5 11.5 L12.5 18.5 M8.5 15.5 L3.5 20.5"

    // Pixels per design pixel: layouts are drawn for 1280x720, and need 520 across.
    function unitFor(width: real, height: real): real {
        return Math.max(0.5, Math.min(height / 720, width / 520));
    }
}
