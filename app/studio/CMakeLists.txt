golem_library(studio QT LINKS golem_exports golem_fairness golem_inspector golem_replays golem_timeline)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(golem_studio manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
                 FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
                       ${PROJECT_SOURCE_DIR}/LICENSE)
