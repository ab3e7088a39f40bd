golem_tests(cli CORE)
add_dependencies(test-cli golem-cli)
