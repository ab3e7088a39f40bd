golem_add_folders()

# Unoptimised and instrumented, the rules are too slow for tests that play thousands of fights.
if(GOLEM_SANITIZERS)
    foreach(name sim preset fight analysis playtest)
        target_compile_options(golem_${name} PRIVATE -O1)
    endforeach()
endif()
