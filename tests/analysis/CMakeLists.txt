golem_tests(analysis CORE LINKS golem_analysis)
