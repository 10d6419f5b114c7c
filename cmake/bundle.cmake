# macOS: Ionwake.app, with both programs in Contents/MacOS and the assets in Contents/Resources.
set(contents "${PROJECT_BINARY_DIR}/Ionwake.app/Contents")
set_target_properties(ionwake ionwake-tool PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${contents}/MacOS>")

configure_file("${packaging}/macos/Info.plist.in" "${contents}/Info.plist" @ONLY)
configure_file("${packaging}/icons/ionwake.icns" "${contents}/Resources/ionwake.icns" COPYONLY)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${contents}/Resources/assets" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/docs" "${contents}/Resources/docs" SYMBOLIC)

install(FILES "${contents}/Info.plist" DESTINATION Ionwake.app/Contents)
install(FILES "${contents}/Resources/ionwake.icns" DESTINATION Ionwake.app/Contents/Resources)
