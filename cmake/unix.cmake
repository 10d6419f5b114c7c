# Linux and other Unix systems: bin/, lib/ and share/, with a desktop entry, icons, AppStream data and manual pages.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${manual_folder}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_BINARY_DIR}/${manual_folder}/docs" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/${assets_folder}" SYMBOLIC)

# A release is installed without its symbols, as in the packages.
install(CODE "if($<CONFIG:Release>)\n set(CMAKE_INSTALL_DO_STRIP ON)\n endif()")

if(TARGET ionwake_programs)
    install(TARGETS ionwake_programs LIBRARY DESTINATION ${private_library_folder})
endif()
install(FILES "${packaging}/linux/${app_id}.desktop" DESTINATION share/applications)
string(TIMESTAMP build_date "%Y-%m-%d" UTC)
configure_file("${packaging}/linux/metainfo.xml.in" ${app_id}.metainfo.xml @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/${app_id}.metainfo.xml" DESTINATION share/metainfo)
foreach(size IN ITEMS 48 128)
    install(FILES "${packaging}/icons/${size}.png" DESTINATION share/icons/hicolor/${size}x${size}/apps RENAME ${app_id}.png)
endforeach()
install(FILES assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME ${app_id}.png)

# The pages are written while installing, from what the programs themselves print.
if(NOT CMAKE_CROSSCOMPILING)
    install(CODE "
        include([[${PROJECT_SOURCE_DIR}/cmake/manual.cmake]])
        write_manual([[$<TARGET_FILE:ionwake>]] [[${packaging}/linux]] [[${PROJECT_BINARY_DIR}]])
        write_manual([[$<TARGET_FILE:ionwake-tool>]] [[${packaging}/linux]] [[${PROJECT_BINARY_DIR}]])")
    install(FILES "${PROJECT_BINARY_DIR}/ionwake.6" "${PROJECT_BINARY_DIR}/ionwake-tool.6" DESTINATION share/man/man6)
endif()
