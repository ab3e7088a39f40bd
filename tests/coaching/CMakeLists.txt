golem_tests(coaching CORE LINKS golem_analysis)
