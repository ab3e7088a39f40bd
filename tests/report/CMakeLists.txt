golem_tests(report CORE LINKS golem_formats)
add_dependencies(test-report golem-cli)
