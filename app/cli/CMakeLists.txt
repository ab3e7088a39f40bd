file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(golem-cli ${sources})
target_link_libraries(golem-cli PRIVATE golem_formats CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS GOLEM_VERSION="${PROJECT_VERSION}")
