golem_tests(results LINKS golem_results golem_ui)
