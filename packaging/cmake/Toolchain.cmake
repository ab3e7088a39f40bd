option(GOLEM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(GOLEM_SANITIZERS "" CACHE STRING "A list for -fsanitize=, such as address,undefined")

set(CMAKE_COMPILE_WARNING_AS_ERROR ${GOLEM_WARNINGS_AS_ERRORS})
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise)
else()
    # Fused multiply-adds round differently, and the same fight must come out of every build.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
    # Programs would otherwise get -fPIE, and GCC refuses headers that were precompiled with -fPIC.
    add_compile_options(${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    # -O3 doubles the compile time of Qt code and gains nothing measurable.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(APPLE) # For std::jthread.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()

if(GOLEM_SANITIZERS)
    add_compile_options(-fsanitize=${GOLEM_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GOLEM_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every checkout share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
