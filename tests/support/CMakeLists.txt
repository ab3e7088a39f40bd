add_library(golem_test_support STATIC Suites.cpp)
target_include_directories(golem_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(golem_test_support PUBLIC Qt6::Test)
target_compile_definitions(golem_test_support PRIVATE GOLEM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(golem_test_main_core OBJECT CoreMain.cpp)
target_link_libraries(golem_test_main_core PUBLIC golem_test_support)

add_library(golem_test_main_gui OBJECT GuiMain.cpp)
target_link_libraries(golem_test_main_gui PUBLIC golem_test_support Qt6::Widgets)
