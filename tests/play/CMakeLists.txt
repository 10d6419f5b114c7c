# The real programs, run as a player runs them.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

# play_test(NAME [LAUNCHER...]) makes a test of NAME.sh.
function(play_test name)
    add_test(NAME play_${name} COMMAND ${ARGN} sh "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh")
    set(environment
        "BUILD=${PROJECT_BINARY_DIR}" "SOURCE=${PROJECT_SOURCE_DIR}" "CMAKE=${CMAKE_COMMAND}" "VERSION=${PROJECT_VERSION}"
        # A sanitizer's usual status, 1, would pass for the programs' own.
        ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
        "LSAN_OPTIONS=print_suppressions=0:suppressions=${PROJECT_SOURCE_DIR}/tests/platform/dx/leaks.supp")
    set_tests_properties(play_${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

play_test(commands)
play_test(examples)
play_test(faults)
play_test(outputs)
play_test(packs)
play_test(pipe)
play_test(sharing)
set_tests_properties(play_examples play_packs play_pipe play_sharing PROPERTIES LABELS once)
if(IONWAKE_ONLINE)
    play_test(online)
    set_tests_properties(play_online PROPERTIES LABELS once)
endif()
find_program(PULSEAUDIO pulseaudio)
find_program(PACTL pactl)
if(PULSEAUDIO AND PACTL)
    play_test(sound_outputs)
endif()
play_test(keyboard ${WITH_DISPLAY})
set_tests_properties(play_keyboard PROPERTIES LABELS window)

find_package(X11)
if(X11_FOUND)
    add_executable(close_window close_window.c)
    target_link_libraries(close_window PRIVATE X11::X11)
    play_test(leaving)
    set_tests_properties(play_leaving PROPERTIES LABELS window)
endif()
