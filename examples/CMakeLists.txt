add_executable(example_moving_sound moving_sound.c)
target_link_libraries(example_moving_sound PRIVATE IonwakeDX::dx)

add_executable(example_pipe_pilot pipe_pilot.c)

# Written for the real DirectX SDK, which is what they are built on for Windows. Only MinGW still has DirectMusic there.
if(NOT MSVC)
    file(GLOB sources CONFIGURE_DEPENDS sdk/*.c sdk/*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(example_sdk_${name} "${source}")
        target_link_libraries(example_sdk_${name} PRIVATE IonwakeDX::sdk)
    endforeach()
endif()
