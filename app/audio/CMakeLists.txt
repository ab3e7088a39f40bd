find_package(SDL2 REQUIRED)
find_package(SDL2_mixer REQUIRED)

add_subdirectory(${PROJECT_SOURCE_DIR}/assets/sounds sounds)

golem_library(audio LINKS golem_models golem_sounds)
target_link_libraries(golem_audio PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer)
