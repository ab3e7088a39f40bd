# The rules and the duel's stand-ins are a target of their own, since a file with options of its own is left out of its folder's unit.
golem_sources(rules game/core game/duel/rules game/duel/players game/threefold/rules)
add_library(golem_rules OBJECT ${rules})
golem_compile_by_folder(golem_rules)
target_include_directories(golem_rules PRIVATE ${PROJECT_SOURCE_DIR})
# GCC packs a Vec2 through the stack to vectorise it, which stalls, and inlines no exported function of PIC code.
target_compile_options(golem_rules PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize;-fno-semantic-interposition>")

# Everything but the QObject models, which are part of the app's QML module.
golem_sources(sources game)
list(REMOVE_ITEM sources ${rules})
list(FILTER sources EXCLUDE REGEX "/game/[a-z]+/models/")
add_library(golem_game STATIC ${sources})
golem_compile_by_folder(golem_game)
target_sources(golem_game PRIVATE $<TARGET_OBJECTS:golem_rules>)
target_include_directories(golem_game PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(golem_game PUBLIC Qt6::Core Threads::Threads nlohmann_json::nlohmann_json)
target_precompile_headers(golem_game PRIVATE ${golem_core_headers})

if(GOLEM_SANITIZERS) # Unoptimised and instrumented, the rules are too slow for tests that play thousands of fights.
    target_compile_options(golem_game PRIVATE -O1)
    target_compile_options(golem_rules PRIVATE -O1)
endif()

# The built-in presets are compiled in, in the order in which menus offer them.
foreach(name classic trial warden duellist colossus jailer oracle dancer titan threefold blank)
    set(file ${PROJECT_SOURCE_DIR}/assets/presets/${name}.golem.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(JSON mode ERROR_VARIABLE noMode GET "${text}" mode)
    if(noMode)
        set(mode "")
    endif()
    string(APPEND entries "{\"${name}\", \"${mode}\", R\"json(${text})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT BuiltInPresets.inc CONTENT "@entries@" @ONLY)
