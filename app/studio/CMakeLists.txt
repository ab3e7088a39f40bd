golem_library(studio QT LINKS golem_document golem_style golem_models)
