golem_tests(document LINKS golem_document rapidcheck)
