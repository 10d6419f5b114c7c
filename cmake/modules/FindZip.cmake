# libzip, as Zip::Zip. Its own CMake package will not do: Debian's fails unless three programs are installed too.
find_path(Zip_INCLUDE_DIR zip.h REQUIRED)
find_library(Zip_LIBRARY zip REQUIRED)
find_package(ZLIB REQUIRED) # for a static libzip

add_library(Zip::Zip INTERFACE IMPORTED)
target_include_directories(Zip::Zip INTERFACE "${Zip_INCLUDE_DIR}")
target_link_libraries(Zip::Zip INTERFACE "${Zip_LIBRARY}" ZLIB::ZLIB)
