# Windows: one flat folder with the programs, their DLLs and assets/.
enable_language(RC)

foreach(program IN ITEMS ionwake ionwake-tool)
    configure_file("${packaging}/windows/resources.rc.in" ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/${program}.rc")
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>) # the resources hold ours
endforeach()
set_target_properties(ionwake PROPERTIES WIN32_EXECUTABLE ON)

# A copy, since making a link takes a privilege on Windows.
set(built_assets "$<TARGET_FILE_DIR:ionwake>/assets")
add_custom_target(runtime_files ALL
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${built_assets}"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/assets" "${built_assets}"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/docs" "$<TARGET_FILE_DIR:ionwake>/docs"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_RUNTIME_DLLS:ionwake> $<TARGET_FILE_DIR:ionwake>
    COMMAND_EXPAND_LISTS VERBATIM)
add_dependencies(runtime_files ionwake ionwake-tool)

install(FILES $<TARGET_RUNTIME_DLLS:ionwake> DESTINATION .)

# Visual C++'s runtime, which a new Windows lacks. MinGW's programs use one that Windows has.
if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()
