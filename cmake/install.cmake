# Where the programs and their assets go, on each system. The programs look for their assets at one fixed place beside
# them, so an installed tree can be moved; the build tree has the same shape.
set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(app_id org.ionwake.Ionwake)

if(WIN32)
    set(program_folder .)
    set(assets_folder assets)
    set(assets_from_program assets)
    include(cmake/windows.cmake)
elseif(IONWAKE_BUNDLE)
    set(program_folder Ionwake.app/Contents/MacOS)
    set(assets_folder Ionwake.app/Contents/Resources/assets)
    set(assets_from_program ../Resources/assets) # right from MacOS, and from Resources, which is what SDL reports
    include(cmake/bundle.cmake)
else()
    set(program_folder bin)
    set(assets_folder share/ionwake)
    set(assets_from_program ../share/ionwake)
    include(cmake/unix.cmake)
endif()

target_compile_definitions(ionwake_storage PRIVATE ASSETS_FROM_PROGRAM="${assets_from_program}")

install(TARGETS ionwake ionwake-tool RUNTIME DESTINATION ${program_folder})
install(DIRECTORY assets/ DESTINATION ${assets_folder} PATTERN source EXCLUDE)
install(FILES LICENSE DESTINATION ${assets_folder}/licences RENAME Ionwake.txt)

include(cmake/package.cmake)
