# miniupnpc, as Miniupnpc::Miniupnpc. Debian's has no CMake package.
find_path(Miniupnpc_INCLUDE_DIR miniupnpc/miniupnpc.h REQUIRED)
find_library(Miniupnpc_LIBRARY miniupnpc REQUIRED)

add_library(Miniupnpc::Miniupnpc INTERFACE IMPORTED)
target_include_directories(Miniupnpc::Miniupnpc INTERFACE "${Miniupnpc_INCLUDE_DIR}")
target_link_libraries(Miniupnpc::Miniupnpc INTERFACE "${Miniupnpc_LIBRARY}" "$<$<PLATFORM_ID:Windows>:ws2_32;iphlpapi>")
if(Miniupnpc_LIBRARY MATCHES "upnpc\\.a$")
    target_compile_definitions(Miniupnpc::Miniupnpc INTERFACE MINIUPNP_STATICLIB)
endif()
