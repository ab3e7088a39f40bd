# golem_library(NAME [QT] [QML_URI uri [QML_USES uri...]] [LINKS target...])
# The static library golem_NAME, from every source in and below the current folder.
# QT runs moc; QML_URI also publishes the QML_ELEMENT classes as that module.
# QML_USES names the modules whose types their properties have.
function(golem_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "QT" "QML_URI" "QML_USES;LINKS")
    set(target golem_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    if(arg_QT OR arg_QML_URI)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
    endif()
    if(arg_QML_URI)
        # The generated registration code includes headers by their bare names.
        target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        qt_add_qml_module(${target} URI ${arg_QML_URI} VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_PLUGIN
                          DEPENDENCIES QtQuick QtQuick3D ${arg_QML_USES})
        # Nothing calls that code, so the linker would drop it from a static library.
        string(REPLACE "." "_" symbol ${arg_QML_URI})
        file(CONFIGURE OUTPUT keep_${name}.cpp CONTENT
             "void qml_register_types_${symbol}();\nvoid (*keep_${symbol})() = qml_register_types_${symbol};\n")
        add_library(${target}_keep OBJECT ${CMAKE_CURRENT_BINARY_DIR}/keep_${name}.cpp)
        target_link_libraries(${target} INTERFACE $<TARGET_OBJECTS:${target}_keep>)
    endif()
endfunction()

# golem_add_folders(): adds each subfolder that has a CMakeLists.txt.
function(golem_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
