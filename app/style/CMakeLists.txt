find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)

golem_library(style LINKS golem_sim Qt6::Widgets Qt6::Svg)
file(GLOB images RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS images/*.svg)
qt_add_resources(golem_style style PREFIX /style FILES studio.qss ${images})
