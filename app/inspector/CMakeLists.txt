golem_library(inspector QT LINKS golem_document golem_style)
