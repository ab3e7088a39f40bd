golem_tests(exports CORE LINKS golem_formats)
target_compile_definitions(test-exports PRIVATE GOLEM_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(test-exports golem-cli)
