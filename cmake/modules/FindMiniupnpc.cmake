# miniupnpc, as Miniupnpc::Miniupnpc. Debian's has no CMake package.
include(plain_library)
find_plain_library(Miniupnpc miniupnpc/miniupnpc.h miniupnpc STATIC_DEFINITION MINIUPNP_STATICLIB)
target_link_libraries(Miniupnpc::Miniupnpc INTERFACE "$<$<PLATFORM_ID:Windows>:ws2_32;iphlpapi>")
