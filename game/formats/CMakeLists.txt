golem_library(formats LINKS golem_lab Qt6::Core)
target_link_libraries(golem_formats PRIVATE nlohmann_json::nlohmann_json)
