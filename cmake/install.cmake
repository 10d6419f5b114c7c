# Where the programs, their assets and the manual go, on each system. The programs look for their assets at one fixed place beside
# them, so an installed tree can be moved; the build tree has the same shape.
set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(app_id org.ionwake.Ionwake)

if(WIN32)
    set(program_folder .)
    set(assets_folder assets)
    set(assets_from_program assets)
    set(manual_folder .)
    set(manual_from_program docs)
    include(cmake/windows.cmake)
elseif(IONWAKE_BUNDLE)
    set(program_folder Ionwake.app/Contents/MacOS)
    set(assets_folder Ionwake.app/Contents/Resources/assets)
    set(assets_from_program ../Resources/assets) # right from MacOS, and from Resources, which is what SDL reports
    set(manual_folder Ionwake.app/Contents/Resources)
    set(manual_from_program ../Resources/docs)
    include(cmake/bundle.cmake)
elseif(EMSCRIPTEN)
    set(program_folder .)
    set(assets_folder assets)
    set(assets_from_program assets)
    set(manual_folder .)
    set(manual_from_program docs)
    include(cmake/web.cmake)
else()
    set(program_folder bin)
    set(assets_folder share/ionwake)
    set(assets_from_program ../share/ionwake)
    set(manual_folder share/doc/ionwake)
    set(manual_from_program ../share/doc/ionwake/docs)
    include(cmake/unix.cmake)
endif()

target_compile_definitions(ionwake_storage PRIVATE ASSETS_FROM_PROGRAM="${assets_from_program}")
target_compile_definitions(ionwake_tool PRIVATE MANUAL_FROM_PROGRAM="${manual_from_program}")

install(TARGETS ionwake ionwake-tool RUNTIME DESTINATION ${program_folder})
install(DIRECTORY assets/ DESTINATION ${assets_folder} PATTERN source EXCLUDE)
install(FILES LICENSE DESTINATION ${assets_folder}/licences RENAME Ionwake.txt)
install(DIRECTORY editors DESTINATION ${manual_folder})
install(CODE "
    include([[${PROJECT_SOURCE_DIR}/cmake/docs.cmake]])
    install_docs([[${PROJECT_SOURCE_DIR}]] [[${PROJECT_BINARY_DIR}/installed-docs]] [[${manual_folder}]])")

# These two packages carry their libraries. vcpkg and scripts/cross-libraries keep each one's notice as share/NAME/copyright.
if(WIN32 OR IONWAKE_BUNDLE)
    string(REGEX REPLACE "/(share|lib/cmake)/[^/]+$" "" libraries "${SDL2_DIR}")
    file(GLOB notices "${libraries}/share/*/copyright")
    foreach(notice IN LISTS notices)
        string(REGEX MATCH "([^/]+)/copyright$" _ "${notice}")
        install(FILES "${notice}" DESTINATION ${assets_folder}/licences RENAME ${CMAKE_MATCH_1}.txt)
    endforeach()
endif()

# Last, since the signature seals all that is in the bundle. macOS calls a downloaded bundle without one "damaged".
# The identity "-" is an ad hoc signature, which needs no certificate.
if(IONWAKE_BUNDLE AND NOT CMAKE_CROSSCOMPILING)
    install(CODE [[
        foreach(signed IN ITEMS Ionwake.app/Contents/MacOS/ionwake-tool Ionwake.app)
            execute_process(COMMAND codesign --force --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${signed}"
                COMMAND_ERROR_IS_FATAL ANY)
        endforeach()]])
endif()

include(cmake/package.cmake)
