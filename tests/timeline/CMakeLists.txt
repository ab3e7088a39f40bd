golem_tests(timeline LINKS golem_replays golem_timeline)
