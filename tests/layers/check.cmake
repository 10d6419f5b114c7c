# Checks the shape of the source: that the layers use each other one way only, that few files depend on each other in a
# circle, and that a type's name has one meaning. It prints the largest circle of each layer.
#
#     cmake -P tests/layers/check.cmake
#
# Before -P, -DBUILD=FOLDER reads the object files of another build than build/release, -DNM=PROGRAM reads them with
# another program than nm, and -DROOT=FOLDER checks another source tree. With -DNM= the object files are not read.
cmake_minimum_required(VERSION 3.21)

# The layers, and what each may use besides itself.
set(layers engine game view run platform storage online app tool)
set(below_engine "")
set(below_game engine)
set(below_view engine game)
set(below_run engine game)
set(below_platform engine)
set(below_storage engine game platform)
set(below_online engine game run platform)
set(below_app engine game view run platform storage online)
set(below_tool ${below_app})

# The most source files that may form a circle, in which each file calls each other one, directly or through the rest.
set(circle_limit_game 10)
set(circle_limit_run 6)
set(circle_limit_app 6)

if(NOT DEFINED ROOT)
    cmake_path(SET ROOT NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../..")
endif()
if(NOT DEFINED BUILD)
    set(BUILD "${ROOT}/build/release")
endif()
if(NOT DEFINED NM)
    set(NM nm)
endif()
cmake_path(ABSOLUTE_PATH ROOT)
cmake_path(ABSOLUTE_PATH BUILD)

function(fault text)
    message("${text}")
    set_property(GLOBAL PROPERTY failed TRUE)
endfunction()

function(layer_of file result)
    string(REGEX REPLACE "^(include/ionwake|src)/([^/]+)/.*" "\\2" layer "${file}")
    set(${result} "${layer}" PARENT_SCOPE)
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/includes.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/symbols.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/types.cmake")

file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/include/*.h" "${ROOT}/src/*.[ch]")
if(NOT files)
    message(FATAL_ERROR "${ROOT} holds no sources")
endif()

check_includes(${files})
check_types(${files})
if(NM)
    check_symbols(${files})
else()
    message("There is no nm, so the object files were not read.")
endif()

get_property(failed GLOBAL PROPERTY failed)
if(failed)
    message(FATAL_ERROR "The source is tangled, as listed above.")
endif()
