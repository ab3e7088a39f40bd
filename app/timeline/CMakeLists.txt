golem_library(timeline QT LINKS golem_inspector golem_transport)
