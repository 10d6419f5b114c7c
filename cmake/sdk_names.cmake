# Writes the headers of the SDK's face that follow from others, into the folder `sdk_generated`.

# <names/dinput.h> gives each constant, GUID and data format of dx/dinput.h its name in the SDK, and so on for each
# header. A name that is a macro already stays as it is.
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/ionwake/platform/dx/*.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX REPLACE "//[^\n]*" "" text "${text}")
    set(aliases "")
    foreach(pattern IN ITEMS "#define DX_[A-Za-z0-9_]+" "enum {[^}]*}" "extern const [^;]*")
        string(REGEX MATCHALL "${pattern}" declarations "${text}")
        string(REGEX REPLACE "extern const [A-Za-z_]+" "" declarations "${declarations}")
        string(REGEX MATCHALL "(DX|dx)_[A-Za-z0-9_]+" names "${declarations}")
        list(REMOVE_ITEM names DX_BEGIN_C DX_END_C DX_SAFE_RELEASE) # programs define their own SAFE_RELEASE
        foreach(ours IN LISTS names)
            string(SUBSTRING ${ours} 3 -1 name)
            if(pattern MATCHES "^enum") # in C++ each enum is a type of its own, and the SDK's constants are numbers
                set(ours "((int)${ours})")
            endif()
            string(APPEND aliases "#ifndef ${name}\n#define ${name} ${ours}\n#endif\n")
        endforeach()
    endforeach()
    cmake_path(GET header FILENAME name)
    file(CONFIGURE OUTPUT "${sdk_generated}/names/${name}" CONTENT "/* Written by sdk_names.cmake. */\n${aliases}")
endforeach()

# Programs also include these parts of Win32. All that is covered of them is in <windows.h>.
set(parts basetsd.h initguid.h ole2.h unknwn.h winerror.h wingdi.h winnt.h wtypes.h)
foreach(header IN LISTS parts)
    file(CONFIGURE OUTPUT "${sdk_generated}/${header}" CONTENT "#include <windows.h>\n")
endforeach()

# Windows finds a header in any letter case, so programs also ask for <Windows.h>, <DInput.h> and <DSOUND.H>.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include/ionwake/platform/sdk"
    "${PROJECT_SOURCE_DIR}/include/ionwake/platform/sdk/*.h")
list(FILTER headers EXCLUDE REGEX _)
set(spellings WindowsX.h ObjBase.h MMSystem.h WinUser.h DMusicI.h DMusicC.h)
foreach(header IN LISTS headers)
    foreach(capitals IN ITEMS . .. "[^.]+" ".+")
        string(REGEX MATCH "^(${capitals})(.*)" _ ${header})
        string(TOUPPER ${CMAKE_MATCH_1} start)
        list(APPEND spellings ${start}${CMAKE_MATCH_2})
    endforeach()
endforeach()
foreach(spelling IN LISTS spellings)
    string(TOLOWER ${spelling} header)
    file(CONFIGURE OUTPUT "${sdk_generated}/${spelling}" CONTENT "#include <${header}>\n")
endforeach()
