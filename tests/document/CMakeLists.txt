golem_tests(document LINKS golem_studio rapidcheck)
