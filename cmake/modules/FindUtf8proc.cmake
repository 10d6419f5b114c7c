# utf8proc, as Utf8proc::Utf8proc. Debian's has no CMake package.
include(plain_library)
find_plain_library(Utf8proc utf8proc.h utf8proc STATIC_DEFINITION UTF8PROC_STATIC)
