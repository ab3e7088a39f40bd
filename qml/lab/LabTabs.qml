pragma ComponentBehavior: Bound
import QtQuick
import Golem.Ui

// The way out, and a tab for each page.
Item {
    id: tabs

    required property ButtonField field
    readonly property int lastPage: field.lab.titles.length - 1

    implicitHeight: leave.height

    LabButton {
        id: leave

        field: tabs.field
        tab: true
        padding: 8
        text: qsTr("‹ Back")
        onChosen: tabs.field.lab.close()
    }

    Row {
        x: Math.max(leave.width, (tabs.width - width) / (tabs.field.compact ? 1 : 2))

        Repeater {
            model: tabs.field.lab.titles

            LabButton {
                required property int index
                required property string modelData

                objectName: "tab" + index
                width: Math.max(implicitWidth, 40)
                field: tabs.field
                tab: true
                open: tabs.field.lab.page === index
                padding: tabs.field.compact ? 9 : 14
                text: index === tabs.lastPage && tabs.field.compact ? qsTr("Compare") : tabs.field.stacked ? index + 1 : modelData
                onChosen: tabs.field.lab.open(index)
            }
        }
    }
}
