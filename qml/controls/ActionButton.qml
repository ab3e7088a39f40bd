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
    readonly property color ink: lit ? Theme.night : charge < 1 ? Theme.muted : Theme.text

    signal pushed
    signal lifted

    width: Math.round(88 * unit)
    height: width
    onVisibleChanged: {
        symbol.requestPaint(); // A canvas that is resized while hidden stays blank.
        lifted();
    }
    Accessible.role: Accessible.Button
    Accessible.name: text

    ShaderEffect {
        readonly property color colour: button.colour
        readonly property color fill: button.lit ? colour : button.down ? Qt.alpha(colour, 0.4) : Theme.panel
        readonly property real discRadius: button.lit ? 36 : 41
        readonly property real ringWidth: button.lit ? 4 : 2.5
        readonly property real charge: button.charge
        readonly property real pixel: 88 / Math.max(width, 1)

        anchors.fill: parent
        fragmentShader: "qrc:/shaders/button.frag.qsb"
    }

    // The icon's box, and a margin of 2 for its stroke.
    Canvas {
        id: symbol

        readonly property color ink: button.lit || button.charge < 1 ? button.ink : button.colour

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((button.key === "" ? 20 : 13) * button.unit)
        width: Math.round(28 * button.unit)
        height: width
        onInkChanged: requestPaint()
        onPaint: {
            const pen = getContext("2d");
            pen.reset();
            pen.scale(width / 28, width / 28);
            pen.translate(2, 2);
            pen.lineCap = "round";
            pen.lineJoin = "round";
            pen.lineWidth = 2;
            pen.strokeStyle = ink;
            pen.path = button.icon;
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
