golem_library(fight LINKS golem_preset)
