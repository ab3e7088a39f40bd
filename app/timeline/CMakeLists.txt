golem_library(timeline QT LINKS golem_transport)
