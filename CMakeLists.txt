cmake_minimum_required(VERSION 3.25)
project(GolemBreaker VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml-modules)
set(golem_helpers libexec/golem-breaker) # Beside bin, where modelReaderProgram() looks.

include(CTest)
include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Sources.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core DBus Gui Qml Quick Quick3D ShaderTools Svg Test Widgets)
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW) # The QML module has subfolders.
endif()
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(SDL2 2.26 REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(Threads REQUIRED)
find_package(assimp 5.2 REQUIRED)

add_custom_target(layers ALL COMMAND ${CMAKE_COMMAND} -P packaging/cmake/CheckLayers.cmake
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Checking which folders use which")

add_subdirectory(game)
add_subdirectory(app)
add_subdirectory(qml)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
include(packaging/cmake/Install.cmake)
