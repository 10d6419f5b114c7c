# These tests reach behind the public calls where they must: to SDL for virtual pads, and to the mixer for samples.
add_library(dx_test_support INTERFACE)
target_include_directories(dx_test_support INTERFACE "${PROJECT_SOURCE_DIR}/src/platform/dx")
target_compile_definitions(dx_test_support INTERFACE SDL_MAIN_HANDLED)
target_link_libraries(dx_test_support INTERFACE test_support ionwake_platform SDL2::SDL2 SDL2_mixer::SDL2_mixer)

add_library(dx_audio_fixture STATIC audio_fixture.c)
target_compile_definitions(dx_audio_fixture PUBLIC SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/scratch")
target_link_libraries(dx_audio_fixture PUBLIC dx_test_support)

# dx_test(NAME [LAUNCHER COMMAND...] [LABELS ...] LIBRARIES ...) makes a program and a test of test_NAME.c.
function(dx_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LAUNCHER;LABELS;LIBRARIES")
    add_executable(test_dx_${name} test_${name}.c)
    target_link_libraries(test_dx_${name} PRIVATE ${arg_LIBRARIES})
    if(arg_LAUNCHER)
        add_test(NAME dx_${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:test_dx_${name}>)
    else()
        add_test(NAME dx_${name} COMMAND test_dx_${name})
    endif()
    set_tests_properties(dx_${name} PROPERTIES LABELS "${arg_LABELS}")
endfunction()

dx_test(pads LIBRARIES dx_test_support)
foreach(name IN ITEMS audio_calls formats mixer sound_3d sound_files)
    dx_test(${name} LIBRARIES dx_audio_fixture)
endforeach()
# The quick way of unwinding the stack stops inside SDL, short of the function that leaks.supp names.
set_tests_properties(dx_sound_files PROPERTIES ENVIRONMENT
    "ASAN_OPTIONS=fast_unwind_on_malloc=0;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp")
dx_test(output LABELS threads LIBRARIES dx_audio_fixture)
dx_test(threads LABELS threads LIBRARIES dx_audio_fixture)

# These need X, /dev/full, Debian's sound font or the GNU linker.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(dx_input_fixture STATIC input_fixture_x11.c)
    target_link_libraries(dx_input_fixture PUBLIC dx_test_support)
    foreach(name IN ITEMS input_shared window window_place)
        dx_test(${name} LAUNCHER ${WITH_DISPLAY} LABELS window LIBRARIES dx_input_fixture)
        set_tests_properties(dx_${name} PROPERTIES
            ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp")
    endforeach()

    foreach(name IN ITEMS graph midi schedule)
        dx_test(${name} LIBRARIES dx_audio_fixture)
    endforeach()
    dx_test(together LABELS threads LIBRARIES dx_audio_fixture)
    dx_test(windows_midi LIBRARIES dx_audio_fixture)
    target_link_options(test_dx_windows_midi PRIVATE
        "LINKER:--wrap=SDL_LoadObject,--wrap=SDL_GetPlatform,--wrap=Mix_LoadWAV_RW,--wrap=Mix_VolumeMusic")
    dx_test(sound_device LABELS threads LIBRARIES dx_audio_fixture)
    target_link_options(test_dx_sound_device PRIVATE "LINKER:--wrap=SDL_LoadObject")
    dx_test(allocation LIBRARIES dx_audio_fixture)
    target_link_options(test_dx_allocation PRIVATE "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free")
endif()

if(MINGW)
    add_subdirectory(sdk)
endif()

add_executable(bench_voices "${PROJECT_SOURCE_DIR}/tests/bench/bench_voices.c")
target_include_directories(bench_voices PRIVATE "${PROJECT_SOURCE_DIR}/src/platform/dx")
target_link_libraries(bench_voices PRIVATE ionwake_platform)

add_subdirectory("${PROJECT_SOURCE_DIR}/examples" "${PROJECT_BINARY_DIR}/examples")
