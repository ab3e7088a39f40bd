find_package(SDL2 REQUIRED)
golem_tests(ui DESKTOP LINKS golem_window SDL2::SDL2)
add_dependencies(test-ui golem-breaker)
