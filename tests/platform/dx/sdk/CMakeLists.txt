# Our layer beside the real DirectX. Only MinGW still has the headers of DirectMusic.

# The names are read from our headers, so that a new constant or GUID is checked without being listed here.
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/ionwake/platform/dx/*.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX REPLACE "//[^\n]*" "" text "${text}")
    string(APPEND declarations "${text}")
endforeach()

# list_names(FILE PATTERN) writes CHECK(NAME) for each DX_NAME in the declarations that match.
function(list_names file pattern)
    string(REGEX MATCHALL "${pattern}" matches "${declarations}")
    string(REGEX MATCHALL "DX_[A-Za-z0-9_]+" names "${matches}")
    list(FILTER names EXCLUDE REGEX "^DX_(GUID|DIPROP_.*|BEGIN_C|END_C)$")
    list(TRANSFORM names REPLACE "^DX_(.*)" "CHECK(\\1)\n")
    string(JOIN "" lines ${names})
    file(CONFIGURE OUTPUT "${file}" CONTENT "${lines}")
endfunction()

list_names(constants.inc "#define DX_[A-Z0-9_]+ |enum {[^}]*}")
list_names(guids.inc "extern const DX_GUID [^;]*")

# The plain numbers that only the headers under the SDK's own names have.
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/ionwake/platform/sdk/*.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(numbers "")
foreach(header IN LISTS headers)
    file(STRINGS "${header}" lines REGEX "^#define [A-Za-z0-9_]+ (\\(\\([A-Za-z]+\\)|\\(-)?[0-9]")
    list(FILTER lines EXCLUDE REGEX "HWND_|GWL_HINSTANCE|_VERSION") # a pointer, 32-bit only, and a program's choice
    list(TRANSFORM lines REPLACE "^#define ([^ ]+) ([^ ]+).*" "SAME(\\2, \\1)\n")
    string(JOIN "" numbers "${numbers}" ${lines})
endforeach()
file(CONFIGURE OUTPUT numbers.inc CONTENT "${numbers}")

add_executable(test_dx_sdk test_sdk.c)
target_include_directories(test_dx_sdk PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(test_dx_sdk PRIVATE test_support ionwake_platform dinput8 dxguid strmiids uuid)
add_test(NAME dx_sdk COMMAND test_dx_sdk)

# The shared input tests, with dinput8.dll in place of our layer.
add_executable(test_dx_input_real ../test_input_shared.c input_fixture_win32.c real_dinput.c)
target_include_directories(test_dx_input_real PRIVATE .. "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(test_dx_input_real PRIVATE test_support dinput8 dxguid)
if(CMAKE_CROSSCOMPILING) # it expects what Wine does; nobody has compared Windows with it
    add_test(NAME dx_input_real COMMAND test_dx_input_real)
    set_tests_properties(dx_input_real PROPERTIES LABELS window RUN_SERIAL ON)
endif()

add_executable(test_dx_windows test_windows.c)
target_link_libraries(test_dx_windows PRIVATE dx_test_support)
add_test(NAME dx_windows COMMAND test_dx_windows)
set_tests_properties(dx_windows PROPERTIES LABELS window RUN_SERIAL ON)
