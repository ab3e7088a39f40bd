golem_tests(inspector LINKS golem_inspector)
