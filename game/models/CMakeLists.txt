golem_library(models QML_URI Golem.Models LINKS golem_fight Qt6::Qml Qt6::Gui)
