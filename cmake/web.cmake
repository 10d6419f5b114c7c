# The browser: each program is a JavaScript module and its WebAssembly, which web/build.js makes into a site.

# emcc takes longer to start than most files take to compile, so its Clang is called directly, with its flags. SIMD lets
# the SSE2 blitter build as it is. -O3 would add much to the download, and little speed.
execute_process(COMMAND "${CMAKE_C_COMPILER}" --cflags -msimd128 -msse2 OUTPUT_VARIABLE flags
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "^[0-9]+" major "${CMAKE_C_COMPILER_VERSION}")
set(CMAKE_C_COMPILE_OBJECT "clang-${major} ${flags} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
foreach(layer IN ITEMS app storage tool)
    target_compile_options(ionwake_${layer} PRIVATE -Os)
endforeach()

set(page_calls "${PROJECT_SOURCE_DIR}/src/platform/browser_calls.js")

foreach(program IN ITEMS ionwake ionwake-tool)
    set_target_properties(${program} PROPERTIES SUFFIX .mjs LINK_DEPENDS "${page_calls}")
    target_link_options(${program} PRIVATE "--js-library=${page_calls}" -sUSE_SDL=0 -sINVOKE_RUN=0
        -sALLOW_MEMORY_GROWTH=1 -sINITIAL_MEMORY=64MB -sTOTAL_STACK=5MB -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall)
endforeach()
target_link_options(ionwake PRIVATE -Os -sENVIRONMENT=web
    -sEXPORTED_FUNCTIONS=_main,_game_frame,_game_save,_game_drop,_game_paste,_game_note_cleared,_game_note_gpu_restored)
# The tool only helps to make and test the site, so it is not worth the optimiser's time. As a worker it needs no
# document, and so runs under Node.js too.
target_link_options(ionwake-tool PRIVATE -O1 -sASSERTIONS=0 -sENVIRONMENT=web,worker)
