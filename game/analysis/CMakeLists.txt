golem_library(analysis LINKS golem_fight)
