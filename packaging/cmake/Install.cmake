# The programs hold their own presets, QML, shaders and sounds, so they run from any prefix.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/golem-breaker)
set(data ${CMAKE_INSTALL_DATADIR})

# So that a Qt outside the system's folders is still found.
set_target_properties(golem-breaker golem-cli golem-model-reader PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS golem-breaker golem-cli)
install(TARGETS golem-model-reader DESTINATION ${golem_helpers})

add_custom_command(OUTPUT preset.schema.json COMMAND golem-cli schema > preset.schema.json DEPENDS golem-cli)
add_custom_target(schema ALL DEPENDS preset.schema.json)
install(FILES ${PROJECT_BINARY_DIR}/preset.schema.json DESTINATION ${data}/golem-breaker)
install(DIRECTORY assets/presets DESTINATION ${data}/golem-breaker)
# The example is a Godot project with the add-on inside it. In the sources its addons folder is a link.
install(DIRECTORY examples/godot/ DESTINATION ${data}/golem-breaker/godot
        PATTERN addons EXCLUDE PATTERN .godot EXCLUDE)
install(DIRECTORY addons/golem_breaker DESTINATION ${data}/golem-breaker/godot/addons)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(NOT LINUX)
    return()
endif()
set(id local.golem_breaker.GolemBreaker)
install(FILES packaging/linux/${id}.desktop DESTINATION ${data}/applications)
install(FILES packaging/linux/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES packaging/linux/golem-breaker.xml DESTINATION ${data}/mime/packages)
install(FILES app/common/style/images/golem-breaker.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES packaging/linux/golem-breaker.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/linux/golem-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# dpkg-shlibdeps finds the libraries. What is loaded by name, such as QML modules and fonts, is listed.
file(STRINGS packaging/debian-packages.txt loaded REGEX "^run ")
list(TRANSFORM loaded REPLACE "^run " "")
string(REGEX REPLACE "[ ;]" ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${loaded}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_PACKAGE_CONTACT "The Golem Breaker developers <golem-breaker@example.org>"
    CACHE STRING "The package's maintainer")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME golem-breaker)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "boss fight inside a boss-tuning studio")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Players fight a stone golem in third person. Designers retime the fight in an
inspector and on a timeline, learn from simulated players whether it is fair,
and export the timings to their own engine.")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian/finish.cmake)
include(CPack)
