golem_library(exports QT LINKS golem_document golem_style)
