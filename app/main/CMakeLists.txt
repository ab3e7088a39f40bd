add_executable(golem-breaker main.cpp)
target_link_libraries(golem-breaker PRIVATE golem_window)
