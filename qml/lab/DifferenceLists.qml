pragma ComponentBehavior: Bound
import QtQuick
import Golem.App
import Golem.Ui

// The fields that differ and how the fairness figures moved, in one page that scrolls.
Item {
    id: lists

    required property ButtonField field
    readonly property DifferenceList differences: field.lab.comparison.differences
    readonly property real columnWidth: (width - 12 + grid.spacing) / grid.columns - grid.spacing

    // Whether Up or Down had any further to go.
    function scrolled(step: int): bool {
        const from = page.contentY;
        const by = step === MenuInput.Down ? 90 : step === MenuInput.Up ? -90 : 0;
        page.contentY = Math.max(0, Math.min(from + by, page.contentHeight - page.height));
        return page.contentY !== from;
    }

    Flickable {
        id: page

        anchors.fill: parent
        contentHeight: grid.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        Grid {
            id: grid

            columns: lists.width < 680 ? 1 : 2
            spacing: lists.field.compact ? 20 : 40
            topPadding: 8

            DifferenceTable {
                width: lists.columnWidth
                title: qsTr("Fields that differ")
                rows: lists.visible ? lists.differences.fields : []
                note: rows.length === 0 ? lists.differences.fieldDigest : ""
            }

            Column {
                width: lists.columnWidth
                spacing: 8

                DifferenceTable {
                    width: parent.width
                    title: qsTr("Predicted fairness")
                    rows: lists.differences.figures
                    note: rows.length === 0 ? lists.differences.figureDigest : lists.differences.caveat
                }

                Repeater {
                    model: lists.differences.findings

                    Prose {
                        required property var modelData

                        width: lists.columnWidth
                        text: (modelData.gone ? qsTr("Gone: %1") : qsTr("New: %1")).arg(modelData.text)
                        color: modelData.gone ? Theme.cyan : Theme.ember
                        wrapMode: Text.Wrap
                        font.pixelSize: 13
                    }
                }
            }
        }
    }

    Rectangle {
        x: lists.width - width
        y: page.visibleArea.yPosition * lists.height
        width: 4
        height: page.visibleArea.heightRatio * lists.height
        visible: page.contentHeight > page.height
        radius: 2
        color: Qt.alpha(Theme.muted, 0.6)
    }
}
