find_package(SDL2 REQUIRED)
golem_tests(input LINKS golem_input SDL2::SDL2)
