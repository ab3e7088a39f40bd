find_package(Qt6 6.4 REQUIRED COMPONENTS Charts)

golem_library(fairness QT LINKS golem_document golem_playtest golem_results golem_style Qt6::Charts)
# Qt Charts is deprecated from 6.10, but Debian 12 has no Qt Graphs to take its place.
target_compile_options(golem_fairness PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-deprecated-declarations>)
