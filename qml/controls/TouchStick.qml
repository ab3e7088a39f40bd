import QtQuick
import Golem.Ui

// A stick that centres itself wherever a finger comes down in this area.
MultiPointTouchArea {
    id: stick

    required property real unit
    required property bool shown
    readonly property real reach: 52 * unit
    property bool held: false
    // Each from -1 to 1; y is down the screen.
    property point tilt: Qt.point(0, 0)

    signal tilted(real right, real forward)

    function follow(): void {
        const deadZone = 0.15;
        const across = (finger.x - finger.startX) / reach;
        const down = (finger.y - finger.startY) / reach;
        const length = Math.hypot(across, down);
        tilt = !held || length < deadZone ? Qt.point(0, 0) : Qt.point(across / Math.max(length, 1), down / Math.max(length, 1));
    }

    function hold(down: bool): void {
        held = down;
        follow();
    }

    mouseEnabled: false
    onPressed: hold(true)
    onUpdated: follow()
    onReleased: hold(finger.pressed)
    onCanceled: hold(false)
    onVisibleChanged: hold(false)
    onEnabledChanged: hold(false)
    onTiltChanged: tilted(tilt.x, -tilt.y)

    touchPoints: TouchPoint {
        id: finger
    }

    Rectangle {
        objectName: "touchStick"
        x: (stick.held ? finger.startX : 92 * stick.unit) - width / 2
        y: (stick.held ? finger.startY : stick.height - 124 * stick.unit) - height / 2
        width: 2.4 * stick.reach
        height: width
        visible: stick.shown
        radius: width / 2
        color: Qt.alpha(Theme.night, 0.35)
        border.color: Qt.alpha(Theme.text, stick.held ? 0.5 : 0.25)
        border.width: 2

        Rectangle {
            x: (parent.width - width) / 2 + stick.tilt.x * stick.reach
            y: (parent.height - height) / 2 + stick.tilt.y * stick.reach
            width: stick.reach
            height: width
            radius: width / 2
            color: Qt.alpha(Theme.text, stick.held ? 0.7 : 0.35)
        }
    }
}
