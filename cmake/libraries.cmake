# The libraries that the platform layer and the tool need, at the oldest versions that serve: those of Debian 12.
# dx.cmake finds SDL2 and SDL2_mixer.
find_package(SDL2_ttf 2.20 CONFIG REQUIRED)
# Debian's 2.6 does not tell CMake its version. Older ones have no CMake package, so they are refused all the same.
find_package(SDL2_image CONFIG REQUIRED)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}/modules")
find_package(Zip REQUIRED)
find_package(Utf8proc REQUIRED)
if(IONWAKE_ONLINE)
    find_package(Sodium REQUIRED)
    find_package(Miniupnpc REQUIRED)
endif()
find_package(EXPAT) # without it, ionwake-tool cannot import BulletML

# Built as static libraries, as for the Mac's zip, SDL's companions go by other names.
foreach(name IN ITEMS SDL2_image SDL2_ttf)
    if(NOT TARGET ${name}::${name})
        add_library(${name}::${name} ALIAS ${name}::${name}-static)
    endif()
endforeach()
