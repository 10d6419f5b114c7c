# CPack's settings; scripts/package drives it.
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" system)
string(REPLACE darwin macos system "${system}")

set(CPACK_PACKAGE_NAME ionwake)
set(CPACK_PACKAGE_FILE_NAME ionwake-${PROJECT_VERSION}-${system})
set(CPACK_PACKAGE_CONTACT "The Ionwake developers <maintainers@ionwake.example>")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/debian.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "vertical space shooter")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Ionwake is a vertically scrolling shooter in the manner of the arcades. This
package holds the game, and a tool that checks and draws its replays, starts
and checks packs of stages, and imports BulletML.")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(CPACK_GENERATOR DEB TGZ)
else()
    set(CPACK_GENERATOR ZIP)
endif()
include(CPack)
