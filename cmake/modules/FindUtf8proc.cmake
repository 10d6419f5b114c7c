# utf8proc, as Utf8proc::Utf8proc. Debian's has no CMake package.
find_path(Utf8proc_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(Utf8proc_LIBRARY utf8proc REQUIRED)

add_library(Utf8proc::Utf8proc INTERFACE IMPORTED)
target_include_directories(Utf8proc::Utf8proc INTERFACE "${Utf8proc_INCLUDE_DIR}")
target_link_libraries(Utf8proc::Utf8proc INTERFACE "${Utf8proc_LIBRARY}")
if(Utf8proc_LIBRARY MATCHES "proc\\.a$")
    target_compile_definitions(Utf8proc::Utf8proc INTERFACE UTF8PROC_STATIC)
endif()
