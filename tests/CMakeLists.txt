find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(test_support SYSTEM INTERFACE "${CMOCKA_INCLUDE_DIR}")
target_link_libraries(test_support INTERFACE "${CMOCKA_LIBRARY}")
target_compile_definitions(test_support INTERFACE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Put before a test's command, this gives it an X screen of its own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(WITH_DISPLAY "${PROJECT_SOURCE_DIR}/scripts/with-display")
endif()

# ionwake_tests(FOLDER LIBRARIES...) makes a program and a test of each FOLDER/test_*.c.
function(ionwake_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/${folder}/test_*.c")
    string(REPLACE "/" "_" prefix "${folder}")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "^test_" "${prefix}_" name "${stem}")
        add_executable(test_${name} "${source}")
        target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
        add_test(NAME ${name} COMMAND test_${name})
        if(name MATCHES "^(replays_|game_replay)")
            set_tests_properties(${name} PROPERTIES LABELS replays)
        endif()
    endforeach()
endfunction()

ionwake_tests(engine ionwake_engine)
set_tests_properties(engine_blit_kernels engine_swarm PROPERTIES LABELS vectors)
ionwake_tests(game ionwake_game)
ionwake_tests(view ionwake_view)
ionwake_tests(run ionwake_run)
ionwake_tests(replays ionwake_game)
add_executable(record_replays replays/record.c)
target_link_libraries(record_replays PRIVATE test_support ionwake_game)
add_executable(bench_arc bench/bench_arc.c)
target_link_libraries(bench_arc PRIVATE test_support ionwake_game)

if(NOT MSVC) # whose object files nm cannot read
    set(nm "${CMAKE_NM}")
    add_test(NAME layers_tangled COMMAND ${CMAKE_COMMAND} "-DCC=${CMAKE_C_COMPILER}" "-DNM=${nm}"
        "-DROOT=${CMAKE_CURRENT_BINARY_DIR}/tangled" -P "${CMAKE_CURRENT_SOURCE_DIR}/layers/test_check.cmake")
    set_tests_properties(layers_tangled PROPERTIES LABELS once)
endif()
add_test(NAME layers COMMAND ${CMAKE_COMMAND} "-DBUILD=${PROJECT_BINARY_DIR}" "-DNM=${nm}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/layers/check.cmake")

if(IONWAKE_SDL)
    include(drawing.cmake)
    enable_language(CXX) # for programs that are written for the DirectX SDK
    add_subdirectory(platform/dx)
    add_subdirectory(platform/sdk)
    add_subdirectory(app)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND IONWAKE_ONLINE)
        add_subdirectory(app/fit)
    endif()
    add_subdirectory(tool)
    add_subdirectory(play)
    if(IONWAKE_ONLINE)
        add_subdirectory(online)
    endif()
    ionwake_tests(campaign ionwake_storage)
    ionwake_tests(storage ionwake_storage SDL2::SDL2)
    target_link_libraries(test_storage_languages PRIVATE ionwake_view)
    target_link_libraries(test_storage_sight PRIVATE ionwake_view)
    target_link_libraries(test_storage_sheets_needed PRIVATE ionwake_view)
    # The tests labelled "once" are slow, and would say little more in another build, so most of CI's builds skip them.
    set_tests_properties(campaign_skill campaign_caravan campaign_daily campaign_forms game_gold_search storage_flashes layers
        PROPERTIES LABELS once)
    target_link_libraries(test_storage_flashes PRIVATE ionwake_view)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        ionwake_tests(storage/posix ionwake_storage)
        target_compile_definitions(test_storage_posix_disasters PRIVATE _DEFAULT_SOURCE)
    endif()
endif()

foreach(bench IN ITEMS bench_ground bench_work)
    add_executable(${bench} bench/${bench}.c)
    target_include_directories(${bench} PRIVATE .)
    target_link_libraries(${bench} PRIVATE ionwake_view)
endforeach()
add_subdirectory(fuzz)

# scripts/compare-speed builds these for itself. Here they only meet the warnings and clang-tidy.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(peers OBJECT peers/bullet_limit.c peers/frame_clock.c)
    set_source_files_properties(peers/bullet_limit.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L)
endif()

# The tests labelled "replays" or "vectors". They are all that some builds are for, to show that the rules and the vector
# code give the same bits there.
add_custom_target(same_bits_tests)
get_directory_property(names TESTS)
foreach(name IN LISTS names)
    get_test_property(${name} LABELS labels)
    if(labels MATCHES "replays|vectors")
        add_dependencies(same_bits_tests test_${name})
    endif()
endforeach()
