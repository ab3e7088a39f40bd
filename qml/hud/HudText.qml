import QtQuick
import Golem.Ui

Text {
    id: label

    required property real size

    color: Theme.text
    textFormat: Text.PlainText
    font.family: Theme.displayFont
    font.weight: Font.Bold
    font.pixelSize: Math.max(1, Math.round(label.size))
    font.letterSpacing: label.size * 0.09
}
