cmake_minimum_required(VERSION 3.25)
project(GolemBreaker VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml-modules)

include(CTest)
include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Qml Quick Quick3D ShaderTools Test)
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW) # The QML module has subfolders.
endif()
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)

add_subdirectory(game)
add_subdirectory(app)
add_subdirectory(qml)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
include(packaging/cmake/Precompile.cmake)
include(packaging/cmake/Install.cmake)
