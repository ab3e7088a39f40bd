golem_library(studio QT LINKS golem_inspector golem_replays golem_timeline)
