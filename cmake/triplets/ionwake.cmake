# How vcpkg builds the libraries of vcpkg.json: as DLLs for Visual Studio, and as static libraries for the Mac's zip.
set(VCPKG_CRT_LINKAGE dynamic)
if(CMAKE_HOST_WIN32)
    set(VCPKG_TARGET_ARCHITECTURE x64)
    set(VCPKG_LIBRARY_LINKAGE dynamic)
else()
    cmake_host_system_information(RESULT VCPKG_OSX_ARCHITECTURES QUERY OS_PLATFORM) # this Mac's: arm64 or x86_64
    string(REPLACE x86_64 x64 VCPKG_TARGET_ARCHITECTURE "${VCPKG_OSX_ARCHITECTURES}")
    set(VCPKG_CMAKE_SYSTEM_NAME Darwin)
    set(VCPKG_OSX_DEPLOYMENT_TARGET 11.0) # as in CMakePresets.json
    set(VCPKG_LIBRARY_LINKAGE static)
endif()

# These override the port's own choices, for which it has no features.
if(PORT STREQUAL "sdl2-mixer")
    set(VCPKG_CMAKE_CONFIGURE_OPTIONS
        # The system's MIDI synthesiser, which needs no sound font.
        -DSDL2MIXER_MIDI=ON -DSDL2MIXER_MIDI_NATIVE=ON
        # The mixer's own MP3 decoder; mpg123's licence does not suit static linking.
        -DSDL2MIXER_MP3=ON -DSDL2MIXER_MP3_MINIMP3=ON)
elseif(PORT STREQUAL "sdl2" AND NOT CMAKE_HOST_WIN32)
    set(VCPKG_CMAKE_CONFIGURE_OPTIONS -DSDL_SYSTEM_ICONV=ON) # for the names in zips from Windows
endif()
