# For Windows the chapter's code is only built, against MinGW's headers.
if(NOT MSVC)
    add_executable(sdk_chapter_sound chapter_sound.cpp)
    target_link_libraries(sdk_chapter_sound PRIVATE IonwakeDX::sdk)
endif()

if(WITH_DISPLAY AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(test_sdk_sound_programs test_sound_programs.c)
    target_link_libraries(test_sdk_sound_programs PRIVATE dx_test_support)
    target_compile_definitions(test_sdk_sound_programs PRIVATE
        SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}" PROGRAMS_DIR="$<TARGET_FILE_DIR:sdk_chapter_sound>")
    add_dependencies(test_sdk_sound_programs
        sdk_chapter_sound example_sdk_midi_and_wav example_sdk_moving_sound example_sdk_mp3)
    add_test(NAME sdk_sound_programs COMMAND ${WITH_DISPLAY} $<TARGET_FILE:test_sdk_sound_programs>)
    set_tests_properties(sdk_sound_programs PROPERTIES LABELS window
        ENVIRONMENT "LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/platform/dx/leaks.supp")
endif()
