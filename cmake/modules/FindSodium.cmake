# libsodium, as Sodium::Sodium. It has no CMake package of its own.
find_path(Sodium_INCLUDE_DIR sodium.h REQUIRED)
find_library(Sodium_LIBRARY NAMES sodium libsodium REQUIRED)

add_library(Sodium::Sodium INTERFACE IMPORTED)
target_include_directories(Sodium::Sodium INTERFACE "${Sodium_INCLUDE_DIR}")
target_link_libraries(Sodium::Sodium INTERFACE "${Sodium_LIBRARY}")
if(Sodium_LIBRARY MATCHES "sodium\\.a$")
    target_compile_definitions(Sodium::Sodium INTERFACE SODIUM_STATIC)
endif()
