golem_library(results QML_URI Golem.Results LINKS golem_analysis golem_formats golem_models golem_settings Qt6::Widgets)
