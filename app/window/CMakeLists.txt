golem_library(window QML_URI Golem.Window QML_USES Golem.Input Golem.Lab Golem.Models Golem.Results
              LINKS golem_audio golem_input golem_labscreen golem_render golem_results golem_studio golem_ui)
target_link_libraries(golem_window PRIVATE CLI11::CLI11)
set_source_files_properties(Launch.cpp Options.cpp PROPERTIES COMPILE_DEFINITIONS GOLEM_VERSION="${PROJECT_VERSION}")
