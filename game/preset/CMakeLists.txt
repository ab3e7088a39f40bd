golem_library(preset LINKS golem_sim)
target_link_libraries(golem_preset PRIVATE nlohmann_json::nlohmann_json)

# The built-in presets are compiled in, in the order in which menus offer them.
foreach(name classic trial warden duellist colossus)
    set(file ${PROJECT_SOURCE_DIR}/assets/presets/${name}.golem.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(APPEND entries "{\"${name}\", R\"json(${text})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT BuiltInPresets.inc CONTENT "@entries@" @ONLY)
target_include_directories(golem_preset PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
