golem_library(sim)
# GCC packs a Vec2 through the stack to vectorise it, which stalls, and inlines no exported function of PIC code.
target_compile_options(golem_sim PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize -fno-semantic-interposition>)
