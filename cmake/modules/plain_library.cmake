# find_plain_library(PACKAGE HEADER LIBRARY_NAMES... [STATIC_DEFINITION NAME]) makes the target PACKAGE::PACKAGE for a
# library that has no usable CMake package. NAME is what its header wants defined when it is linked statically.
include_guard()

function(find_plain_library package header)
    cmake_parse_arguments(PARSE_ARGV 2 given "" STATIC_DEFINITION "")
    find_path(${package}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${package}_LIBRARY NAMES ${given_UNPARSED_ARGUMENTS} REQUIRED)

    add_library(${package}::${package} INTERFACE IMPORTED)
    target_include_directories(${package}::${package} INTERFACE "${${package}_INCLUDE_DIR}")
    target_link_libraries(${package}::${package} INTERFACE "${${package}_LIBRARY}")
    if(${package}_LIBRARY MATCHES "\\.a$" AND NOT ${package}_LIBRARY MATCHES "\\.dll\\.a$")
        target_compile_definitions(${package}::${package} INTERFACE ${given_STATIC_DEFINITION})
    endif()
endfunction()
