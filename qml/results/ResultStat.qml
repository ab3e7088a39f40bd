import QtQuick
import Golem.Ui

Item {
    id: stat

    required property real unit
    required property string label
    required property string value
    property color colour: Theme.text

    implicitHeight: 54 * unit

    ResultText {
        width: stat.width
        height: 36 * stat.unit
        size: 32 * stat.unit
        text: stat.value
        color: stat.colour
        font.family: Theme.displayFont
        font.weight: Font.Bold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 16 * stat.unit
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }

    ResultText {
        anchors.bottom: stat.bottom
        width: stat.width
        size: 12 * stat.unit
        caption: true
        text: stat.label
        horizontalAlignment: Text.AlignHCenter
    }
}
