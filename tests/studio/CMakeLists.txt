golem_tests(studio DESKTOP LINKS golem_window)
target_sources(test-studio PRIVATE ../ui/Player.cpp)
add_dependencies(test-studio golem-breaker golem-cli)
