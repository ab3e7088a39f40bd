import QtQuick
import Golem.Ui

Text {
    color: Qt.alpha(Theme.text, 0.86)
    textFormat: Text.PlainText
    wrapMode: Text.WordWrap
    lineHeight: 1.2
    font.family: Theme.bodyFont
    font.pixelSize: 17
}
