add_library(online_test_support STATIC simulated_link.c)
target_include_directories(online_test_support PUBLIC . "${PROJECT_SOURCE_DIR}/src/online")
target_link_libraries(online_test_support PUBLIC test_support ionwake_online ionwake_storage)

ionwake_tests(online online_test_support)

add_executable(bench_online ../bench/bench_online.c)
target_link_libraries(bench_online PRIVATE online_test_support)
