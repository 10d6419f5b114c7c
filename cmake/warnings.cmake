option(IONWAKE_WERROR "Treat warnings as errors" OFF)
set(IONWAKE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${IONWAKE_WERROR}>:/WX>)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wvla -Wformat=2 -Wundef -Wcast-qual
        -Wwrite-strings "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
        $<$<BOOL:${IONWAKE_WERROR}>:-Werror>)
    # Whole-number constants are enumerators here, which in C are plain ints; later Clangs warn as if this were C++.
    add_compile_options("$<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>")
endif()

# SDL.h would include every vector intrinsic, which takes longer than compiling most of our files.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)

# Each program then keeps only the functions that it calls.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_compile_options(-ffunction-sections -fdata-sections)
    add_link_options(-Wl,--gc-sections)
endif()

if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wa,-muse-unaligned-vector-move) # GCC cannot align the stack for AVX2 on Windows
endif()

if(IONWAKE_SANITIZE)
    add_compile_options(-fsanitize=${IONWAKE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${IONWAKE_SANITIZE})
endif()
