golem_tests(scene DESKTOP LINKS golem_ui golem_render)
