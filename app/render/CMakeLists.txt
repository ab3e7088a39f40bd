golem_library(render QT LINKS golem_models Qt6::Quick)
