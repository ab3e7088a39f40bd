golem_tests(sim CORE LINKS golem_fight rapidcheck)
