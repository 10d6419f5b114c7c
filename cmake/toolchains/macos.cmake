# macOS from Linux, with zig as the compiler, for the processor in MACOS_PROCESSOR: aarch64 or x86_64.
# zig has macOS's C headers but none of Apple's frameworks, so this shows only that the source compiles and links.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR ${MACOS_PROCESSOR})
set(CMAKE_C_COMPILER zig cc -target ${MACOS_PROCESSOR}-macos.${CMAKE_OSX_DEPLOYMENT_TARGET})
set(CMAKE_C_FLAGS_INIT -fno-sanitize=undefined) # zig's default, for which it would first compile a library
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MACOS_PROCESSOR)
set(CMAKE_FIND_PACKAGE_PREFER_CONFIG ON) # the stub of expat, and not Linux's library

find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
find_program(CMAKE_INSTALL_NAME_TOOL NAMES llvm-install-name-tool llvm-install-name-tool-14 REQUIRED)
