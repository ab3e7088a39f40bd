golem_tests(threefold CORE LINKS golem_formats golem_models)
