golem_tests(audio CORE LINKS golem_audio golem_playtest)
