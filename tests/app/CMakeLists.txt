# The game's own layer.
add_library(app_test_support INTERFACE)
target_include_directories(app_test_support INTERFACE "${PROJECT_SOURCE_DIR}/src/app")
target_link_libraries(app_test_support INTERFACE test_support ionwake_app)
ionwake_tests(app app_test_support)

add_executable(bench_seek ../bench/bench_seek.c)
target_include_directories(bench_seek PRIVATE "${PROJECT_SOURCE_DIR}/src/tool")
target_link_libraries(bench_seek PRIVATE ionwake_tool)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return() # the rest needs X, or Linux's pipes
endif()

add_executable(bench_memory ../bench/bench_memory.c)
target_link_libraries(bench_memory PRIVATE app_test_support)

add_executable(bench_stalls ../bench/bench_stalls.c)
target_compile_definitions(bench_stalls PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(bench_stalls PRIVATE app_test_support)

add_library(app_sound_fixture STATIC sound/sound_fixture.c)
target_include_directories(app_sound_fixture PUBLIC "${PROJECT_SOURCE_DIR}/src/platform/dx")
target_compile_definitions(app_sound_fixture PUBLIC _GNU_SOURCE PRIVATE SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(app_sound_fixture PUBLIC app_test_support SDL2::SDL2)
ionwake_tests(app/sound app_sound_fixture)

if(IONWAKE_ONLINE)
    ionwake_tests(app/router app_test_support SDL2::SDL2)
    target_compile_definitions(test_app_router_router PRIVATE _DEFAULT_SOURCE)
endif()

add_library(app_game_fixture STATIC window/game_fixture.c window/pad_fixture.c window/partner_fixture.c)
target_link_libraries(app_game_fixture PUBLIC app_test_support SDL2::SDL2)
add_executable(bench_reload ../bench/bench_reload.c)
target_link_libraries(bench_reload PRIVATE app_game_fixture)
add_executable(bench_waits ../bench/bench_waits.c)
target_compile_definitions(bench_waits PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(bench_waits PRIVATE app_game_fixture)
foreach(name IN ITEMS challenges console keeping keys mouse online options packs pads practice screens startup touch two_players viewer wake walk)
    add_executable(test_app_window_${name} window/test_${name}.c)
    target_link_libraries(test_app_window_${name} PRIVATE app_game_fixture)
    add_test(NAME app_window_${name} COMMAND ${WITH_DISPLAY} $<TARGET_FILE:test_app_window_${name}>)
    set_tests_properties(app_window_${name} PROPERTIES
        LABELS window
        ENVIRONMENT "LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/platform/dx/leaks.supp")
endforeach()
set_property(TEST app_window_touch APPEND PROPERTY LABELS once)
