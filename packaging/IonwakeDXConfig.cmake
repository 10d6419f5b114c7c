# find_package(IonwakeDX) gives IonwakeDX::sdk, for the DirectX SDK's own names, and IonwakeDX::dx, for the dx_ names.
include(CMakeFindDependencyMacro)
find_dependency(SDL2 2.26 CONFIG)
find_dependency(SDL2_mixer 2.6 CONFIG)
include("${CMAKE_CURRENT_LIST_DIR}/IonwakeDXTargets.cmake")
