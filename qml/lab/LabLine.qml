import QtQuick
import Golem.Ui

// One line of plain text, cut short if it must be.
Prose {
    wrapMode: Text.NoWrap
    elide: Text.ElideRight
    maximumLineCount: 1
    lineHeight: 1
    font.pixelSize: 14
    font.weight: Font.Medium
}
