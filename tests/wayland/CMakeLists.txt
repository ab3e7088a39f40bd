golem_tests(wayland WAYLAND LINKS golem_window)
target_sources(test-wayland PRIVATE ../ui/Player.cpp ../studio/Designer.cpp)
