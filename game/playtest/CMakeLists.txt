find_package(Threads REQUIRED)
golem_library(playtest LINKS golem_analysis Threads::Threads)
