golem_tests(fairnessdock DESKTOP LINKS golem_window)
target_sources(test-fairnessdock PRIVATE ../ui/Player.cpp)
