# ionwake_layer(NAME LOWER_LAYERS...) makes the static library ionwake_NAME from the C under src/NAME, but for that which
# dx.cmake builds.
function(ionwake_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.c")
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    if(NOT IONWAKE_ONLINE) # no_network.c stands in
        list(FILTER sources EXCLUDE REGEX "/src/platform/network/[^/]+$")
    endif()
    list(REMOVE_ITEM sources ${dx_sources} ${sdk_sources})
    add_library(ionwake_${name} STATIC ${sources})
    # A tick is a chain of short functions. Unless each begins a cache line, its time moves by a tenth with where they fall.
    set(tick_sources ${sources})
    list(FILTER tick_sources INCLUDE REGEX "/src/(game/rules/.*/|game/rules/world|engine/geometry/swarm|engine/script/task)")
    set_source_files_properties(${tick_sources} PROPERTIES
        COMPILE_OPTIONS "$<$<AND:$<CONFIG:Release>,$<C_COMPILER_ID:GNU>>:-falign-functions=64>")
    # What runs neither for each pixel nor for each bullet is made small, for the sake of the installed size.
    list(FILTER sources INCLUDE REGEX "/src/(app|online|storage|tool|view/(hud|menus|touch))/")
    set_source_files_properties(${sources} PROPERTIES
        COMPILE_OPTIONS "$<$<AND:$<CONFIG:Release>,$<C_COMPILER_ID:GNU>>:-Os>")
    # Without these the loops of engine/core/lanes.h cannot become vector code.
    get_target_property(sources ionwake_${name} SOURCES)
    list(FILTER sources INCLUDE REGEX "/src/(view/ground/|engine/graphics/resample)")
    set_property(SOURCE ${sources} PROPERTY COMPILE_OPTIONS
        "$<$<NOT:$<BOOL:${MSVC}>>:-fno-math-errno;-fno-trapping-math;-ffinite-math-only;-fno-signed-zeros>"
        "$<$<AND:$<CONFIG:Release>,$<C_COMPILER_ID:GNU>>:-O2;-ftree-vectorize>" # -O3 unrolls the loops first
        "$<$<C_COMPILER_ID:Clang,AppleClang>:-mllvm;-inline-threshold=3000;-mllvm;-enable-load-pre=false>")
    # No exception passes through this code, and with -g a debugger has tables of its own.
    target_compile_options(ionwake_${name} PRIVATE
        "$<$<AND:$<CONFIG:Release>,$<PLATFORM_ID:Linux>>:-fno-asynchronous-unwind-tables>")
    target_include_directories(ionwake_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_compile_definitions(ionwake_${name} PUBLIC IONWAKE_VERSION="${PROJECT_VERSION}")
    list(TRANSFORM ARGN PREPEND ionwake_)
    target_link_libraries(ionwake_${name} PUBLIC ${ARGN} $<$<PLATFORM_ID:Linux>:m>)
endfunction()

# Nine tenths of each program are the same as in the other. So on Linux, where the installed size has a limit, both are
# in one private library, which exports only what their main() calls.
if(IONWAKE_SDL AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_compile_options(-fno-semantic-interposition)
    file(CONFIGURE OUTPUT exports.map CONTENT "{ global: program_run; *_main; local: *; };\n")
    set(private_library_folder lib/games/ionwake) # any nearer to lib/, and CPack would have the .deb run ldconfig
    add_library(ionwake_programs SHARED)
    set_target_properties(ionwake_programs PROPERTIES OUTPUT_NAME ionwake LIBRARY_OUTPUT_DIRECTORY ${private_library_folder})
    target_link_options(ionwake_programs PRIVATE
        "LINKER:--version-script=${PROJECT_BINARY_DIR}/exports.map,-u,program_run")
endif()

# ionwake_program(PROGRAM LAYER) makes a program from a layer and its main.c, which tests of the layer leave out.
function(ionwake_program program layer)
    set(main "${PROJECT_SOURCE_DIR}/src/${layer}/main.c")
    if(TARGET ionwake_programs)
        target_sources(ionwake_programs PRIVATE "${main}")
        target_link_libraries(ionwake_programs PRIVATE ionwake_${layer})
        set_source_files_properties("${main}" PROPERTIES COMPILE_DEFINITIONS program_main=${layer}_main)
        add_executable(${program} "${PROJECT_SOURCE_DIR}/src/platform/entry.c")
        target_compile_definitions(${program} PRIVATE program_main=${layer}_main)
        target_include_directories(${program} SYSTEM PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
        target_include_directories(${program} PRIVATE "${PROJECT_SOURCE_DIR}/include")
        target_link_libraries(${program} PRIVATE ionwake_programs)
        target_link_options(${program} PRIVATE LINKER:--allow-shlib-undefined) # the library finds SDL and the rest itself
        set_target_properties(${program} PROPERTIES
            INSTALL_RPATH "$ORIGIN/../${private_library_folder}" BUILD_WITH_INSTALL_RPATH ON)
    else()
        add_executable(${program} "${main}")
        target_link_libraries(${program} PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> ionwake_${layer})
    endif()
endfunction()
