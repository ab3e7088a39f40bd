# Tools that drive the real window, run by hand: see docs/performance.md.
add_executable(fight-pictures FightPictures.cpp)
add_executable(fight-memory FightMemory.cpp)
foreach(tool fight-pictures fight-memory)
    target_link_libraries(${tool} PRIVATE golem_window golem_render Qt6::Test)
    set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endforeach()
