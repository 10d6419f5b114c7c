# libsodium, as Sodium::Sodium. It has no CMake package of its own.
include(plain_library)
find_plain_library(Sodium sodium.h sodium libsodium STATIC_DEFINITION SODIUM_STATIC)
