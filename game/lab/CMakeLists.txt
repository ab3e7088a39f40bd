golem_library(lab LINKS golem_playtest)
