# The plain platform services, the display, and the drawing benchmark.
ionwake_tests(platform ionwake_platform SDL2::SDL2)
set_tests_properties(platform_background PROPERTIES LABELS threads)
foreach(name files png)
    target_compile_definitions(test_platform_${name} PRIVATE SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/scratch")
endforeach()

# Opens a window: on a screen of its own on Linux, else on the desktop. `ctest -LE window` leaves it out.
add_executable(test_platform_display platform/window/test_display.c)
target_link_libraries(test_platform_display PRIVATE test_support ionwake_platform SDL2::SDL2)
if(WITH_DISPLAY)
    add_test(NAME platform_display COMMAND ${WITH_DISPLAY} $<TARGET_FILE:test_platform_display>)
else()
    add_test(NAME platform_display COMMAND test_platform_display)
endif()
# Mesa and Xlib keep memory in libraries that are unloaded before the leak check, so it cannot be suppressed by name.
set_tests_properties(platform_display PROPERTIES LABELS window ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

add_executable(bench_draw bench/bench_draw.c)
target_compile_definitions(bench_draw PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_draw PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> ionwake_platform)
