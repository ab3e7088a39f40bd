find_package(SDL2 2.26 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)

golem_library(input QML_URI Golem.Input LINKS golem_models golem_settings)
target_link_libraries(golem_input PRIVATE SDL2::SDL2 Qt6::DBus)

if(NOT WIN32 AND NOT APPLE)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(XKB_X11 REQUIRED IMPORTED_TARGET xkbcommon-x11 xcb)
    target_link_libraries(golem_input PRIVATE PkgConfig::XKB_X11)
    set_source_files_properties(KeyLayout.cpp PROPERTIES COMPILE_DEFINITIONS GOLEM_XKB)
    set_source_files_properties(ScreenSaver.cpp PROPERTIES COMPILE_DEFINITIONS GOLEM_X11)
endif()
