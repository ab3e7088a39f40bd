file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

# Every file says `import Golem.Ui`, and then sees all the others, whichever folder they are in.
add_library(golem_ui STATIC)
set_target_properties(golem_ui PROPERTIES AUTOMOC ON)
target_link_libraries(golem_ui PUBLIC Qt6::Quick)
qt_add_qml_module(golem_ui URI Golem.Ui VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_PLUGIN NO_CACHEGEN
                  QML_FILES ${files})

qt_add_shaders(golem_ui effects PREFIX /shaders BASE ../assets/shaders FILES ../assets/shaders/button.frag)

# Custom materials have neither includes nor defines, so each shader's @names@ are filled in here.
set(from ${PROJECT_SOURCE_DIR}/assets/shaders)
set(to ${CMAKE_CURRENT_BINARY_DIR}/shaders)
file(GLOB pieces ${from}/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pieces})
file(READ ${from}/lighting.glsl lighting)
macro(add_shader source name)
    configure_file(${from}/${source} ${to}/${name} @ONLY)
    list(APPEND shaders ${to}/${name})
endmacro()

foreach(shader solid.vert joint.vert skin.vert floor.vert glow.vert glow.frag backdrop.vert backdrop.frag
        tiled.vert tiled.frag)
    add_shader(${shader} ${shader})
endforeach()
set(grained true)
foreach(ending shadowed plain)
    file(READ ${from}/${ending}.glsl output)
    add_shader(solid.frag solid-${ending}.frag)
    add_shader(floor.frag grained-floor-${ending}.frag)
    foreach(surface bare textured cutout)
        add_shader(skin.frag skin-${surface}-${ending}.frag)
    endforeach()
endforeach()
set(grained false)
add_shader(floor.frag floor-plain.frag)
qt_add_resources(golem_ui shaders PREFIX /shaders BASE ${to} FILES ${shaders})
