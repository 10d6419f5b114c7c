# The DirectX-shaped layer as libraries of its own: IonwakeDX::dx has the dx_ names, and IonwakeDX::sdk the SDK's. The
# game is built on the first. A project that has Ionwake as a subdirectory gets this file and nothing else.
if(NOT TARGET SDL2::SDL2)
    find_package(SDL2 2.26 CONFIG REQUIRED)
endif()
if(NOT TARGET SDL2_mixer::SDL2_mixer AND NOT TARGET SDL2_mixer::SDL2_mixer-static)
    find_package(SDL2_mixer 2.6 CONFIG REQUIRED)
endif()
if(NOT TARGET SDL2_mixer::SDL2_mixer)
    add_library(SDL2_mixer::SDL2_mixer ALIAS SDL2_mixer::SDL2_mixer-static)
endif()

file(GLOB dx_sources CONFIGURE_DEPENDS src/platform/dx/*.c src/platform/clock.c src/platform/files.c
    src/platform/file_system_*.c src/platform/stop_requests.c)
file(GLOB sdk_sources CONFIGURE_DEPENDS src/platform/sdk/*.c)
# Of the engine, they need too little to be worth the rest.
set(borrowed core/base.c graphics/image.c text/capitals.c text/utf8.c text/words.c)
list(TRANSFORM borrowed PREPEND src/engine/)

if(NOT PROJECT_IS_TOP_LEVEL)
    set(system SYSTEM) # so that the other project's warnings do not apply to our headers
endif()

# dx_library(NAME KIND SOURCES...) makes the library ionwake_NAME.
function(dx_library name)
    add_library(ionwake_${name} ${ARGN})
    set_target_properties(ionwake_${name} PROPERTIES C_STANDARD 17 C_EXTENSIONS OFF UNITY_BUILD OFF)
    target_link_libraries(ionwake_${name} PRIVATE SDL2::SDL2)
endfunction()

dx_library(dx STATIC ${dx_sources} ${borrowed})
target_include_directories(ionwake_dx ${system} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    $<INSTALL_INTERFACE:include>)
target_link_libraries(ionwake_dx PRIVATE SDL2_mixer::SDL2_mixer PUBLIC $<$<PLATFORM_ID:Linux>:m>)

if(WIN32)
    add_library(ionwake_sdk INTERFACE)
    target_link_libraries(ionwake_sdk INTERFACE dinput8 dsound dxguid strmiids winmm)
else()
    set(sdk_generated "${PROJECT_BINARY_DIR}/sdk-include")
    include("${CMAKE_CURRENT_LIST_DIR}/sdk_names.cmake")
    # A program written for Windows may have a file_read or an error_set of its own. So this library has its own copy of
    # the layer, in which ours have other names, and the linker takes nothing from ionwake_dx unless the program asks.
    set(renames "${PROJECT_BINARY_DIR}/sdk-renames.h")
    write_renames("${renames}" ${dx_sources} ${borrowed})
    dx_library(renamed OBJECT ${dx_sources} ${borrowed})
    target_include_directories(ionwake_renamed ${system} PRIVATE "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(ionwake_renamed PRIVATE SDL2_mixer::SDL2_mixer)
    set_target_properties(ionwake_renamed PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # so that tools read each source once
    dx_library(sdk STATIC ${sdk_sources} $<TARGET_OBJECTS:ionwake_renamed>)
    foreach(name IN ITEMS renamed sdk)
        target_compile_options(ionwake_${name} PRIVATE -include "${renames}")
    endforeach()
    target_include_directories(ionwake_sdk SYSTEM PUBLIC
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/ionwake/platform/sdk;${sdk_generated}>"
        "$<INSTALL_INTERFACE:include/ionwake/platform/sdk;include/ionwake/platform/sdk/generated>")
    target_link_libraries(ionwake_sdk PUBLIC ionwake_dx)
endif()

foreach(name IN ITEMS dx sdk)
    add_library(IonwakeDX::${name} ALIAS ionwake_${name})
    set_target_properties(ionwake_${name} PROPERTIES EXPORT_NAME ${name})
endforeach()
