golem_library(settings QT LINKS Qt6::Core)
