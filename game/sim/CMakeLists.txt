golem_library(sim)
# GCC packs a Vec2 through the stack to vectorise it, and the stalls cost a step a third of its time.
target_compile_options(golem_sim PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
