golem_sources(sources app/cli)
add_executable(golem-cli ${sources})
golem_compile_by_folder(golem-cli)
target_link_libraries(golem-cli PRIVATE golem_game CLI11::CLI11)
target_precompile_headers(golem-cli REUSE_FROM golem_game)

# Only this program links Assimp, so that a damaged model can crash nothing else.
golem_sources(sources app/reader)
add_executable(golem-model-reader ${sources})
golem_compile_by_folder(golem-model-reader)
set_target_properties(golem-model-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${golem_helpers})
target_link_libraries(golem-model-reader PRIVATE golem_game Qt6::Gui assimp::assimp)
add_dependencies(golem-cli golem-model-reader)

# All of the windowed program but its main(), so that the tests can hold it.
golem_sources(sources app assets/sounds game/*/models)
list(FILTER sources EXCLUDE REGEX "/app/(cli|reader)/|/main[.]cpp$")
add_library(golem_app STATIC ${sources})
golem_compile_by_folder(golem_app)
set_target_properties(golem_app PROPERTIES AUTOMOC ON)
target_link_libraries(golem_app PUBLIC golem_game golem_ui Qt6::Charts Qt6::DBus Qt6::Quick3D Qt6::Svg Qt6::Widgets SDL2::SDL2
                      PRIVATE SDL2_mixer::SDL2_mixer CLI11::CLI11)
target_precompile_headers(golem_app PRIVATE ${golem_gui_headers})
# Qt Charts is deprecated from 6.10, but Debian 12 has no Qt Graphs to take its place.
target_compile_options(golem_app PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-deprecated-declarations>)
set_source_files_properties(cli/main.cpp main/Launch.cpp main/Options.cpp PROPERTIES
                            COMPILE_DEFINITIONS GOLEM_VERSION="${PROJECT_VERSION}")

if(NOT WIN32 AND NOT APPLE)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(XKB_X11 REQUIRED IMPORTED_TARGET xkbcommon-x11 xcb)
    target_link_libraries(golem_app PRIVATE PkgConfig::XKB_X11)
    set_source_files_properties(play/input/KeyLayout.cpp PROPERTIES COMPILE_DEFINITIONS GOLEM_XKB)
    set_source_files_properties(play/input/ScreenSaver.cpp PROPERTIES COMPILE_DEFINITIONS GOLEM_X11)
endif()

# The QML_ELEMENT classes are the module Golem.App. Its generated code includes their headers by their bare names.
qt_add_qml_module(golem_app URI Golem.App VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_PLUGIN DEPENDENCIES QtQuick QtQuick3D)
foreach(folder app/duel/ascent app/duel/lab app/duel/looks app/duel/results app/duel/scene app/duel/scene/fighters app/main
        app/play app/play/input app/play/scene app/play/scene/rigs app/threefold/results app/threefold/scene
        game/duel/models game/fight/models game/threefold/models)
    target_include_directories(golem_app PRIVATE ${PROJECT_SOURCE_DIR}/${folder})
endforeach()
# Nothing calls that code, so the linker would drop it from a static library.
file(CONFIGURE OUTPUT keep.cpp CONTENT
     "void qml_register_types_Golem_App();\nvoid (*keepQmlTypes)() = qml_register_types_Golem_App;\n")
add_library(golem_app_keep OBJECT ${CMAKE_CURRENT_BINARY_DIR}/keep.cpp)
target_link_libraries(golem_app INTERFACE $<TARGET_OBJECTS:golem_app_keep>)

file(GLOB images CONFIGURE_DEPENDS common/style/images/*.svg)
qt_add_resources(golem_app style PREFIX /style BASE common/style FILES common/style/studio.qss ${images})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(golem_app manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
                 FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
                       ${PROJECT_SOURCE_DIR}/LICENSE)
file(GLOB_RECURSE addon CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/addons/golem_breaker/*)
qt_add_resources(golem_app godot PREFIX /godot BASE ${PROJECT_SOURCE_DIR} FILES ${addon})

add_executable(golem-breaker main/main.cpp)
target_link_libraries(golem-breaker PRIVATE golem_app)
add_dependencies(golem-breaker golem-model-reader)
