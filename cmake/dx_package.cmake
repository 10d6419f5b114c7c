# cmake --install BUILD --component dx: the libraries of dx.cmake, for find_package(IonwakeDX). A plain install and the
# game's packages leave all of this out.
include(CMakePackageConfigHelpers)
set(only_dx COMPONENT dx EXCLUDE_FROM_ALL)

install(TARGETS ionwake_dx ionwake_sdk EXPORT IonwakeDX ARCHIVE DESTINATION lib ${only_dx})
install(DIRECTORY include/ionwake/platform/dx DESTINATION include/ionwake/platform ${only_dx})
foreach(header IN ITEMS engine/core/base.h engine/graphics/image.h platform/clock.h)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES include/ionwake/${header} DESTINATION include/ionwake/${folder} ${only_dx})
endforeach()
if(NOT WIN32)
    install(DIRECTORY include/ionwake/platform/sdk DESTINATION include/ionwake/platform ${only_dx})
    install(DIRECTORY "${sdk_generated}/" DESTINATION include/ionwake/platform/sdk/generated ${only_dx})
endif()
install(FILES LICENSE DESTINATION share/doc/IonwakeDX ${only_dx})

install(EXPORT IonwakeDX NAMESPACE IonwakeDX:: FILE IonwakeDXTargets.cmake DESTINATION lib/cmake/IonwakeDX ${only_dx})
write_basic_package_version_file(IonwakeDXConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/IonwakeDXConfig.cmake "${PROJECT_BINARY_DIR}/IonwakeDXConfigVersion.cmake"
    DESTINATION lib/cmake/IonwakeDX ${only_dx})
