golem_library(formats LINKS golem_fight Qt6::Core)
target_link_libraries(golem_formats PRIVATE nlohmann_json::nlohmann_json)
