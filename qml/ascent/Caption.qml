import QtQuick
import Golem.Ui

// A title over a line of prose. Either may be empty.
Banner {
    id: caption

    property string title
    property string line
    property int titleSize: 60
    property int lineSize: 19
    property color accent: Theme.text
    default property alias footer: words.data

    height: words.height + 22
    visible: opacity > 0
    strength: 0.72

    Column {
        id: words

        anchors.centerIn: parent
        width: Math.min(caption.width - 40, 680)
        spacing: 4

        Capitals {
            width: parent.width
            height: caption.titleSize + 6
            visible: text !== ""
            text: caption.title
            color: caption.accent
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            elide: Text.ElideRight
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 20
            font.pixelSize: caption.titleSize
            font.weight: Font.ExtraBold
            font.letterSpacing: caption.titleSize / 10
        }

        Prose {
            width: parent.width
            visible: text !== ""
            text: caption.line
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 1
            font.pixelSize: caption.lineSize
        }
    }
}
