file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

# Every file says `import Golem.Ui`, and then sees all the others, whichever folder they are in.
add_library(golem_ui STATIC)
set_target_properties(golem_ui PROPERTIES AUTOMOC ON)
target_link_libraries(golem_ui PUBLIC golem_models Qt6::Quick)
qt_add_qml_module(golem_ui URI Golem.Ui VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_PLUGIN NO_CACHEGEN
                  NO_GENERATE_QMLTYPES QML_FILES ${files})
