find_package(SDL2 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
golem_tests(ui DESKTOP LINKS golem_window SDL2::SDL2 Qt6::DBus)
add_dependencies(test-ui golem-breaker)
