# Run by hand: see docs/architecture.md.
add_executable(monkey Monkey.cpp)
target_link_libraries(monkey PRIVATE golem_window golem_render Qt6::Test)
set_target_properties(monkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
