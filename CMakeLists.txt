cmake_minimum_required(VERSION 3.21)

# Another project that fetches this one wants the DirectX-shaped layer, and nothing of the game's: not even its version,
# which CMake would make that project's own.
if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    project(IonwakeDX LANGUAGES C)
    include(cmake/dx.cmake)
    return()
endif()

project(Ionwake VERSION 0.3.0 DESCRIPTION "A vertical space shooter" LANGUAGES C)

option(IONWAKE_SDL "Build the platform layer and the programs; without it, only what needs no SDL" ON)
include(CMakeDependentOption)
cmake_dependent_option(IONWAKE_ONLINE "Build online play, with sockets, libsodium and miniupnpc" ON "NOT EMSCRIPTEN" OFF)
option(IONWAKE_TESTS "Build the tests, benchmarks and examples" OFF)
option(IONWAKE_BUNDLE "Lay the programs and their assets out as a macOS application bundle" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/warnings.cmake)
include(cmake/layers.cmake)

# Each layer names the layers that it may include. docs/architecture.md explains them.
ionwake_layer(engine)
ionwake_layer(game engine)
ionwake_layer(view game)
ionwake_layer(run game)

if(IONWAKE_SDL)
    include(cmake/dx.cmake)
    include(cmake/libraries.cmake)
    ionwake_layer(platform dx engine)
    target_link_libraries(ionwake_platform
        PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf Zip::Zip Utf8proc::Utf8proc)
    target_compile_definitions(ionwake_platform PUBLIC IONWAKE_ONLINE=$<BOOL:${IONWAKE_ONLINE}>)
    if(IONWAKE_ONLINE)
        target_link_libraries(ionwake_platform
            PRIVATE Sodium::Sodium Miniupnpc::Miniupnpc "$<$<PLATFORM_ID:Windows>:ws2_32;iphlpapi>")
    endif()
    ionwake_layer(storage game platform)
    ionwake_layer(online run platform)
    ionwake_layer(app run view storage online)
    ionwake_layer(tool run view storage online)
    if(EXPAT_FOUND)
        target_compile_definitions(ionwake_tool PRIVATE HAVE_EXPAT)
        target_link_libraries(ionwake_tool PRIVATE EXPAT::EXPAT)
    endif()

    ionwake_program(ionwake app)
    ionwake_program(ionwake-tool tool)
    include(cmake/dx_package.cmake)
    include(cmake/install.cmake)
endif()

if(IONWAKE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
