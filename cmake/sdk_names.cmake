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

# spell_header(HEADER INCLUDED) writes HEADER in each usual letter case, since Windows finds a header in any and programs
# ask for <Windows.h>, <DInput.h> and <DSOUND.H>. Each of those only includes INCLUDED.
function(spell_header header included)
    string(TOLOWER ${header} small)
    set(spellings ${header} ${small})
    foreach(capitals IN ITEMS . .. "[^.]+" ".+")
        string(REGEX MATCH "^(${capitals})(.*)" _ ${small})
        string(TOUPPER ${CMAKE_MATCH_1} start)
        list(APPEND spellings ${start}${CMAKE_MATCH_2})
    endforeach()
    list(REMOVE_ITEM spellings ${included})
    foreach(spelling IN LISTS spellings)
        file(CONFIGURE OUTPUT "${sdk_generated}/${spelling}" CONTENT "#include <${included}>\n")
    endforeach()
endfunction()

file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include/ionwake/platform/sdk"
    "${PROJECT_SOURCE_DIR}/include/ionwake/platform/sdk/*.h")
list(FILTER headers EXCLUDE REGEX _)
foreach(header IN LISTS headers ITEMS WindowsX.h ObjBase.h MMSystem.h WinBase.h WinDef.h WinUser.h DMusicI.h DMusicC.h
        DMusicF.h DXErr8.h DxErr8.h)
    string(TOLOWER ${header} included)
    spell_header(${header} ${included})
endforeach()

# Programs also include these parts of Win32. All that is covered of them is in <windows.h>.
foreach(header IN ITEMS BaseTsd.h CGuid.h GuidDef.h InitGuid.h MMReg.h Ole2.h Unknwn.h WinError.h WinGDI.h WinNT.h
        WTypes.h)
    spell_header(${header} windows.h)
endforeach()

# write_renames(HEADER SOURCES...) writes macros that put ionwake_ before the name of each function and variable that
# the sources give the linker, but for the dx_ ones. The sdk_linker_names test fails if one is missed.
function(write_renames header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    set(start "^[A-Za-z][A-Za-z0-9_ ]* \\**([a-z0-9]+_[a-z0-9_]+)(\\(| =)") # of a definition, up to its name
    set(macros "")
    foreach(source IN LISTS ARGN)
        file(STRINGS "${source}" lines REGEX "${start}")
        foreach(line IN LISTS lines)
            if(NOT line MATCHES "^static |[ *]dx_" AND line MATCHES "${start}")
                string(APPEND macros "#define ${CMAKE_MATCH_1} ionwake_${CMAKE_MATCH_1}\n")
            endif()
        endforeach()
    endforeach()
    file(CONFIGURE OUTPUT "${header}" CONTENT "/* Written by sdk_names.cmake. */\n${macros}")
endfunction()
