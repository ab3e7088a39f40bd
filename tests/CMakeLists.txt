find_package(rapidcheck REQUIRED)

# golem_tests(NAME [CORE | DESKTOP | WAYLAND] LINKS target...)
# The executable test-NAME, from every source in the current folder; `test-NAME SuiteName` runs one suite.
# CORE needs no GUI; DESKTOP runs on a private X desktop, and WAYLAND under Weston; the rest are offscreen.
function(golem_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "CORE;DESKTOP;WAYLAND" "" "LINKS")
    set(target test-${name})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${target} PRIVATE golem_test_support ${arg_LINKS}
                          $<IF:$<BOOL:${arg_CORE}>,golem_test_main_core,golem_test_main_gui>)
    if(arg_DESKTOP OR arg_WAYLAND)
        set(desktop ${PROJECT_SOURCE_DIR}/tests/support/desktop)
        if(arg_WAYLAND)
            list(APPEND desktop --wayland)
        endif()
        add_test(NAME ${name} COMMAND ${desktop} $<TARGET_FILE:${target}>)
        # The OpenGL driver is unloaded before leaks are counted, so its own cannot be told from ours.
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    else()
        add_test(NAME ${name} COMMAND ${target})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

golem_add_folders()
