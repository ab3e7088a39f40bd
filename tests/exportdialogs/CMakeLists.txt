golem_tests(exportdialogs LINKS golem_exports)
