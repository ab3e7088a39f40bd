golem_library(sim)
