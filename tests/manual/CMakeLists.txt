golem_tests(manual CORE)
add_dependencies(test-manual golem-cli golem-breaker)
