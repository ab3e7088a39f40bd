golem_library(sounds)
