# libFuzzer targets for the readers of files, and the writer of typed presets. They need Clang, and are built only when asked for by name.
add_custom_target(fuzzers)
foreach(reader Preset Replay Retype Script Sheet Table)
    string(TOLOWER fuzz-${reader} target)
    add_executable(${target} EXCLUDE_FROM_ALL ${reader}Fuzzer.cpp)
    target_link_libraries(${target} PRIVATE golem_game)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${target})
endforeach()
