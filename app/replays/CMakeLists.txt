golem_library(replays QT LINKS golem_document golem_formats golem_models golem_style)
