golem_tests(playtest CORE LINKS golem_formats)
