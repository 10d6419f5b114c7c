# libzip, as Zip::Zip. Its own CMake package will not do: Debian's fails unless three programs are installed too.
include(plain_library)
find_plain_library(Zip zip.h zip)
find_package(ZLIB REQUIRED) # for a static libzip
target_link_libraries(Zip::Zip INTERFACE ZLIB::ZLIB)
