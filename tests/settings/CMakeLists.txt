golem_tests(settings CORE LINKS golem_settings rapidcheck)
