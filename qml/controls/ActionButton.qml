import QtQuick
import Golem.Ui

// A round button for touch and mouse. It acts as it goes down, and its ring shows `charge`.
Item {
    id: button

    required property real unit
    required property string text
    required property string key
    required property color colour
    // An SVG path, stroked, in a box of 24.
    required property string icon
    property real charge: 1
    // Now is the moment for it.
    property bool lit: false
    readonly property bool down: finger.pressed
    // The face is painted again only when the ring has visibly moved.
    readonly property real ring: Math.floor(charge * 36) / 36
    readonly property color ink: lit ? Theme.night : ring < 1 ? Theme.muted : Theme.text

    signal pushed
    signal lifted

    width: Math.round(88 * unit)
    height: width
    onRingChanged: face.requestPaint()
    onLitChanged: face.requestPaint()
    onDownChanged: face.requestPaint()
    onColourChanged: face.requestPaint()
    onKeyChanged: face.requestPaint()
    onVisibleChanged: {
        face.requestPaint(); // A canvas that is resized while hidden stays blank.
        lifted();
    }
    Accessible.role: Accessible.Button
    Accessible.name: text

    Canvas {
        id: face

        anchors.fill: parent
        onPaint: {
            const pen = getContext("2d");
            const top = -Math.PI / 2;
            pen.reset();
            pen.scale(width / 88, width / 88);
            pen.lineCap = "round";
            pen.lineJoin = "round";
            pen.arc(44, 44, button.lit ? 36 : 41, 0, 2 * Math.PI);
            pen.fillStyle = button.lit ? button.colour : button.down ? Qt.alpha(button.colour, 0.4) : Theme.panel;
            pen.fill();
            pen.lineWidth = button.lit ? 4 : 2.5;
            for (const share of [1, button.ring]) {
                pen.beginPath();
                pen.arc(44, 44, 41, top, top + 2 * Math.PI * share);
                pen.strokeStyle = Qt.alpha(button.colour, share === button.ring ? 0.85 : 0.2);
                pen.stroke();
            }
            pen.translate(32, button.key === "" ? 22 : 15);
            pen.path = button.icon;
            pen.lineWidth = 2;
            pen.strokeStyle = button.lit || button.ring < 1 ? button.ink : button.colour;
            pen.stroke();
        }
    }

    Capitals {
        anchors.horizontalCenter: parent.horizontalCenter
        y: button.height * (button.key === "" ? 0.64 : 0.56) - height / 2
        text: button.text
        color: button.ink
        font.pixelSize: Math.max(7, Math.round((text.length > 7 ? 12 : 13) * button.unit))
        font.weight: Font.Bold
        font.letterSpacing: 0.3 * button.unit
    }

    Text {
        anchors.horizontalCenter: parent.horizontalCenter
        y: button.height * 0.76 - height / 2
        text: button.key
        textFormat: Text.PlainText
        color: button.lit ? Theme.night : Theme.muted
        font.family: Theme.bodyFont
        font.pixelSize: Math.max(7, Math.round(12 * button.unit))
        font.weight: Font.DemiBold
    }

    MultiPointTouchArea {
        anchors.fill: parent
        anchors.margins: -4 * button.unit
        onPressed: button.pushed()
        onReleased: {
            if (!finger.pressed)
                button.lifted();
        }
        onCanceled: button.lifted()

        touchPoints: TouchPoint {
            id: finger
        }
    }
}
