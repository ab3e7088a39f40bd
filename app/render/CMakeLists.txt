golem_library(render QT LINKS golem_models golem_playtest Qt6::Quick)
