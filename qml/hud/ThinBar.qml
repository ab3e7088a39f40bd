import QtQuick

// Stamina or poise, along the foot of a HealthPanel. It is no part of that, since it changes on most frames.
Rectangle {
    id: bar

    required property HealthPanel panel
    required property real share
    required property color colour

    x: Math.round(bar.panel.x + 14 * bar.panel.unit)
    y: Math.round(bar.panel.y + 47 * bar.panel.unit)
    width: Math.round(bar.panel.width - 28 * bar.panel.unit)
    height: Math.max(3, Math.round(5 * bar.panel.unit))
    color: "#1d2238"

    Rectangle {
        width: Math.round(bar.width * bar.share)
        height: bar.height
        color: bar.colour
    }
}
