golem_library(meshes QML_URI Golem.Meshes LINKS golem_models Qt6::Quick3D)
