find_package(SDL2 2.26 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(XKB_X11 REQUIRED IMPORTED_TARGET xkbcommon-x11 xcb)

golem_library(input QML_URI Golem.Input LINKS golem_models golem_settings)
target_link_libraries(golem_input PRIVATE SDL2::SDL2 PkgConfig::XKB_X11)
