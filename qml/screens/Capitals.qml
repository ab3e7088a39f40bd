import QtQuick
import Golem.Ui

Text {
    color: Theme.text
    textFormat: Text.PlainText
    topPadding: font.pixelSize * 0.16 // The face sets its capitals high in the line.
    font.family: Theme.displayFont
    font.pixelSize: 19
    font.weight: Font.DemiBold
    font.letterSpacing: 1.7
    font.capitalization: Font.AllUppercase
}
