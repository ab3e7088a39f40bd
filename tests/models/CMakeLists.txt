golem_tests(models CORE LINKS golem_models)
