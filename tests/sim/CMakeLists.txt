golem_tests(sim CORE LINKS golem_formats rapidcheck)
