import QtQuick
import Golem.Ui

// Attack names are a designer's own text, so nothing on this screen is ever read as markup.
Text {
    required property real size
    property bool caption: false

    textFormat: Text.PlainText
    elide: Text.ElideRight
    color: caption ? Theme.muted : Theme.text
    font.family: Theme.bodyFont
    font.pixelSize: Math.round(size)
    font.weight: caption ? Font.DemiBold : Font.Normal
    font.letterSpacing: caption ? size * 0.1 : 0
}
