# scripts/fuzz builds these with libFuzzer. In other builds they run once on their seeds, so that they cannot rot.
add_library(fuzz_play STATIC play.c)
target_link_libraries(fuzz_play PUBLIC test_support ionwake_view)

foreach(target fuzz_content fuzz_replay)
    add_executable(${target} ${target}.c)
    target_link_libraries(${target} PRIVATE fuzz_play)
    if(IONWAKE_SANITIZE MATCHES fuzzer)
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(${target} PRIVATE run_files.c)
    endif()
endforeach()

add_test(NAME fuzz_content COMMAND fuzz_content "${PROJECT_SOURCE_DIR}/tests/support/everything.wake")
add_test(NAME fuzz_replay COMMAND fuzz_replay "${PROJECT_SOURCE_DIR}/tests/replays/easy.replay")
