golem_tests(formats CORE LINKS golem_formats)
