# Run by hand: see docs/architecture.md.
add_executable(window-monkey Monkey.cpp)
target_link_libraries(window-monkey PRIVATE golem_window golem_render Qt6::Test)
set_target_properties(window-monkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
