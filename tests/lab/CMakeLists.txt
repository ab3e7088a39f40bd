golem_tests(lab LINKS golem_labscreen)
