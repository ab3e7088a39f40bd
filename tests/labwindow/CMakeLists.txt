find_package(SDL2 REQUIRED)
golem_tests(labwindow DESKTOP LINKS golem_window SDL2::SDL2)
target_sources(test-labwindow PRIVATE ../ui/Player.cpp)
