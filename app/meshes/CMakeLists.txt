golem_library(meshes QML_URI Golem.Meshes LINKS golem_models Qt6::Quick3D)
set_property(TARGET golem_meshes APPEND PROPERTY QT_QML_MODULE_DEPENDENCIES Golem.Models)
