# The page has to be downloaded, so it embeds smaller copies of the largest files. Each function replaces the paths in
# the variable that it is given, and leaves them alone in any other build.

# At three quarters of the size, which is still more than a tile of the gallery has at a pixel ratio of 1.5.
function(shrink_pictures variable)
    if(NOT EMSCRIPTEN)
        return()
    endif()
    find_program(DJPEG djpeg REQUIRED)
    find_program(CJPEG cjpeg REQUIRED)
    set(copies "")
    foreach(path IN LISTS ${variable})
        cmake_path(GET path FILENAME name)
        list(APPEND copies ${CMAKE_CURRENT_BINARY_DIR}/${name})
        add_custom_command(OUTPUT ${name} DEPENDS ${path}
            COMMAND ${DJPEG} -scale 3/4 ${path} | ${CJPEG} -quality 50 -arithmetic -outfile ${name} VERBATIM)
    endforeach()
    set(${variable} ${copies} PARENT_SCOPE)
endfunction()

# shrink_fonts(<variable> <option of hb-subset>...). The outlines that are left are the same, and nothing uses hints.
function(shrink_fonts variable)
    if(NOT EMSCRIPTEN)
        return()
    endif()
    find_program(HB_SUBSET hb-subset REQUIRED)
    set(copies "")
    foreach(path IN LISTS ${variable})
        cmake_path(GET path FILENAME name)
        list(APPEND copies ${CMAKE_CURRENT_BINARY_DIR}/${name})
        add_custom_command(OUTPUT ${name} DEPENDS ${path}
            COMMAND ${HB_SUBSET} ${path} --no-hinting --notdef-outline ${ARGN} --output-file=${name} VERBATIM)
    endforeach()
    set(${variable} ${copies} PARENT_SCOPE)
endfunction()
