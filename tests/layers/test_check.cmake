# Shows that check.cmake passes a small tree at its limits, and fails it for each kind of fault alone.
#
#     cmake -DCC=COMPILER -DNM=PROGRAM -DROOT=SCRATCH_FOLDER -P tests/layers/test_check.cmake
cmake_minimum_required(VERSION 3.21)

set(tree "${ROOT}/tree")
set(objects "${tree}/build/CMakeFiles/sample.dir")

function(write file text)
    file(WRITE "${tree}/${file}" "${text}\n")
endfunction()

function(compile file text)
    write("${file}" "${text}")
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY "${objects}/${folder}")
    execute_process(COMMAND "${CC}" -c "${tree}/${file}" -o "${objects}/${file}.o" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Makes the layer's file number FROM call its file number TO.
function(call layer from to)
    compile(src/${layer}/${from}.c "void ${layer}${to}(void); void ${layer}${from}(void) { ${layer}${to}(); }")
endfunction()

function(ring layer size)
    foreach(from RANGE 1 ${size})
        math(EXPR to "${from} % ${size} + 1")
        call(${layer} ${from} ${to})
    endforeach()
endfunction()

# expect(passes|fails PATTERN) checks the tree, and then puts the sound one back.
function(expect verdict pattern)
    execute_process(COMMAND "${CMAKE_COMMAND}" "-DROOT=${tree}" "-DBUILD=${tree}/build" "-DNM=${NM}"
        -P "${CMAKE_CURRENT_LIST_DIR}/check.cmake" RESULT_VARIABLE status ERROR_VARIABLE output)
    if(status EQUAL 0)
        set(outcome passes)
    else()
        set(outcome fails)
    endif()
    if(NOT outcome STREQUAL verdict OR NOT output MATCHES "${pattern}")
        message(SEND_ERROR "Expected a check that ${verdict} with \"${pattern}\", but it ${outcome} with:\n${output}")
    endif()
    file(REMOVE_RECURSE "${tree}")
    file(COPY "${ROOT}/sound/" DESTINATION "${tree}")
endfunction()

file(REMOVE_RECURSE "${tree}" "${ROOT}/sound")
ring(game 10)
ring(run 6)
ring(app 6)
call(app 0 1) # leads into the circle, and is no part of it
compile(src/view/draw.c "void game1(void); int palette = 1; void draw(void) { game1(); }")
write(include/ionwake/engine/font.h "typedef struct Font Font; // struct Lock {")
write(src/engine/font.h "struct Font {\n    int size;\n};")
write(src/platform/lock_posix.c "struct Lock {\n    int file;\n};")
write(src/platform/lock_windows.c "struct Lock {\n    void *file;\n};")
file(COPY "${tree}/" DESTINATION "${ROOT}/sound")
expect(passes "game: the largest circle has 10 .*view: no circle.*run: [a-z ]* 6 .*app: [a-z ]* 6 files: 1.c")

compile(src/storage/a.c "void draw(void); void save(void) { draw(); }")
expect(fails "a.c uses _?draw of view, which is not below storage")
compile(src/storage/a.c "extern int palette; int load(void) { return palette; }")
expect(fails "a.c uses _?palette of view")
write(src/game/a.c "")
expect(fails "a.c has not been built")

foreach(layer_and_limit IN ITEMS "game;10" "run;6" "app;6")
    list(POP_FRONT layer_and_limit layer limit)
    math(EXPR size "${limit} + 1")
    call(${layer} ${limit} ${size})
    call(${layer} ${size} 1)
    expect(fails "${layer} has a circle of ${size} files, and may have ${limit}.*${size}.c -> 1.c: _?${layer}1")
endforeach()

# The other checks need no object files.
set(NM "")

write(src/engine/a.h "#include \"ionwake/game/world.h\"")
expect(fails "a.h includes ionwake/game/world.h, which is not below engine")
write(src/run/a.h "#include \"ionwake/storage/records.h\"")
expect(fails "which is not below run")
write(src/game/a.h "#include <SDL2/SDL.h>")
expect(fails "a.h includes SDL")
write(src/view/a.h "#include \"../game/rules/rules.h\"")
expect(fails "a.h leaves its layer")
write(src/loose/a.h "")
expect(fails "a.h is in no layer")

foreach(definition IN ITEMS "typedef enum Font { SERIF } Font" "typedef struct {\n    int size\;\n} Font"
        "typedef ARRAY(Glyph) Font" "typedef char Font[8]" "typedef struct Face *Font"
        "typedef int Font(void (*each)(int),\n    int size)" "typedef int (*Font)(int size)")
    write(src/game/a.h "${definition};")
    expect(fails "Font is defined in both src/engine/font.h and src/game/a.h")
endforeach()
