# The programs look for their assets at one fixed place beside them, so an installed tree can be moved.
set(assets_folder share/ionwake)
target_compile_definitions(ionwake_storage PRIVATE ASSETS_FROM_PROGRAM="../${assets_folder}")

# The build tree has the same shape, with a link to the source's assets.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/${assets_folder}" SYMBOLIC)

install(TARGETS ionwake ionwake-tool RUNTIME DESTINATION bin)
install(DIRECTORY assets/ DESTINATION ${assets_folder} PATTERN source EXCLUDE)
install(FILES LICENSE DESTINATION ${assets_folder}/licences RENAME Ionwake.txt)
