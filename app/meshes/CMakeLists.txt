golem_library(meshes QML_URI Golem.Meshes QML_USES Golem.Models LINKS golem_models Qt6::Quick3D)
