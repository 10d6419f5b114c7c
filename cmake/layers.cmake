# ionwake_layer(NAME LOWER_LAYERS...) makes the static library ionwake_NAME from all the C under src/NAME.
function(ionwake_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.c")
    if(NOT sources) # a layer that is still empty
        set(sources "${PROJECT_SOURCE_DIR}/src/engine/base.c")
    endif()
    add_library(ionwake_${name} STATIC ${sources})
    set_target_properties(ionwake_${name} PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(ionwake_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    list(TRANSFORM ARGN PREPEND ionwake_)
    target_link_libraries(ionwake_${name} PUBLIC ${ARGN} $<$<PLATFORM_ID:Linux>:m>)
endfunction()
