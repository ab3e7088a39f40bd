import QtQuick

Rectangle {
    width: 9
    height: width
    rotation: 45
    antialiasing: true
}
