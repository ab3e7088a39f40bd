find_package(rapidcheck REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# One program holds every suite: `golem-tests SuiteName` runs one.
golem_sources(sources tests/app tests/game tests/support)
add_executable(golem-tests ${sources})
set_target_properties(golem-tests PROPERTIES AUTOMOC ON)
target_link_libraries(golem-tests PRIVATE golem_app Qt6::Test rapidcheck)
target_precompile_headers(golem-tests PRIVATE ${golem_gui_headers} <QSignalSpy> <QTemporaryDir> <QTest>)
set_source_files_properties(support/Suites.cpp game/formats/exports/ConsumersTest.cpp tools/TimelinePictures.cpp
                            PROPERTIES COMPILE_DEFINITIONS "GOLEM_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";GOLEM_COMPILER=\"${CMAKE_CXX_COMPILER}\"")
target_compile_options(golem-tests PRIVATE -O0) # The product that they drive stays optimised.
add_dependencies(golem-tests golem-breaker golem-cli)

# Each *Test.cpp holds the suite of its name. Its last macro says where it runs.
list(FILTER sources INCLUDE REGEX "Test[.]cpp$")
foreach(source IN LISTS sources)
    cmake_path(GET source STEM suite)
    file(STRINGS ${source} kind REGEX "^GOLEM_[A-Z_]*SUITE")
    set(command $<TARGET_FILE:golem-tests> ${suite})
    if(kind MATCHES "^GOLEM_SUITE")
        add_test(NAME ${suite} COMMAND ${command})
        set_tests_properties(${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    else()
        if(kind MATCHES "^GOLEM_WAYLAND")
            list(PREPEND command --wayland)
        endif()
        add_test(NAME ${suite} COMMAND ${PROJECT_SOURCE_DIR}/tests/support/desktop ${command})
        # The OpenGL driver is unloaded before leaks are counted, so its own cannot be told from ours.
        set_tests_properties(${suite} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    endif()
    set_tests_properties(${suite} PROPERTIES TIMEOUT 600)
endforeach()

# Programs that are run by hand: see docs/architecture.md and docs/performance.md.
function(golem_tool name source)
    add_executable(${name} tools/${source})
    target_link_libraries(${name} PRIVATE golem_app Qt6::Test rapidcheck)
    target_precompile_headers(${name} REUSE_FROM golem-tests)
    target_compile_options(${name} PRIVATE -O0)
endfunction()

golem_tool(fight-memory FightMemory.cpp)
golem_tool(fight-pictures FightPictures.cpp)
golem_tool(seek-bench SeekBench.cpp)
golem_tool(timeline-pictures TimelinePictures.cpp)
golem_tool(window-monkey Monkey.cpp)

add_subdirectory(tools/fuzz)
