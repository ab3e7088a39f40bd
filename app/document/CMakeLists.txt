golem_library(document QT LINKS golem_formats Qt6::Gui)
