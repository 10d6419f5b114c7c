# The SDK's names over the dx_ layer. On Windows they are the real SDK's, so only the examples are built there.
add_subdirectory(sound_programs)

set(drive "${CMAKE_CURRENT_SOURCE_DIR}/drive-input-example")
if(WIN32)
    if(CMAKE_CROSSCOMPILING)
        add_test(NAME sdk_input_example COMMAND "${drive}" wine $<TARGET_FILE:example_sdk_keyboard_and_mouse>)
        set_tests_properties(sdk_input_example PROPERTIES LABELS window RUN_SERIAL ON)
    endif()
    return()
endif()

set(with_window input messages) # those that need X
set(environment "LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/platform/dx/leaks.supp")

file(GLOB sources CONFIGURE_DEPENDS test_*.c test_*.cpp)
foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/test_(.*)\\.[cp]+$" "\\1" name "${source}")
    if(name IN_LIST with_window AND NOT WITH_DISPLAY)
        continue()
    endif()
    add_executable(test_sdk_${name} "${source}")
    target_link_libraries(test_sdk_${name} PRIVATE test_support IonwakeDX::sdk SDL2::SDL2)
    target_include_directories(test_sdk_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src/platform/sdk")
    if(name IN_LIST with_window)
        add_test(NAME sdk_${name} COMMAND ${WITH_DISPLAY} $<TARGET_FILE:test_sdk_${name}>)
        set_tests_properties(sdk_${name} PROPERTIES LABELS window ENVIRONMENT "${environment}")
    else()
        add_test(NAME sdk_${name} COMMAND test_sdk_${name})
    endif()
endforeach()

# A program's own functions must not clash with the library's. This fails on any name in small letters that lacks one of
# our prefixes.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME sdk_linker_names COMMAND sh -c [[
        names=$("$0" -gj --defined-only "$1") && ! echo "$names" | grep -E '^[a-z0-9]+_\w+$' | grep -Ev '^(dx|sdk|ionwake)_'
        ]] "${CMAKE_NM}" $<TARGET_FILE:ionwake_sdk>)
endif()

if(WITH_DISPLAY)
    add_test(NAME sdk_input_example COMMAND ${WITH_DISPLAY} "${drive}" $<TARGET_FILE:example_sdk_keyboard_and_mouse>)
    set_tests_properties(sdk_input_example PROPERTIES LABELS window ENVIRONMENT "${environment}")
endif()
