add_executable(seek-bench SeekBench.cpp)
target_link_libraries(seek-bench PRIVATE golem_timeline)

add_executable(timeline-pictures Pictures.cpp)
target_link_libraries(timeline-pictures PRIVATE golem_timeline)

set_target_properties(seek-bench timeline-pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
