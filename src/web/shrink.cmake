# shrink(<variable> <word>...): the page has to be downloaded, so it embeds smaller copies of the largest files. This
# replaces the paths in the variable with those of the copies, and leaves them alone in any other build. The words are
# the command that makes one, with <IN> and <OUT> for its two files.
function(shrink variable)
    if(NOT EMSCRIPTEN)
        return()
    endif()
    set(copies "")
    foreach(path IN LISTS ${variable})
        cmake_path(GET path FILENAME name)
        string(REPLACE <IN> ${path} command "${ARGN}")
        string(REPLACE <OUT> ${name} command "${command}")
        add_custom_command(OUTPUT ${name} DEPENDS ${path} COMMAND ${command} VERBATIM)
        list(APPEND copies ${CMAKE_CURRENT_BINARY_DIR}/${name})
    endforeach()
    set(${variable} ${copies} PARENT_SCOPE)
endfunction()

if(EMSCRIPTEN)
    find_program(DJPEG djpeg REQUIRED)
    find_program(CJPEG cjpeg REQUIRED)
    find_program(HB_SUBSET hb-subset REQUIRED)
endif()
# At three quarters of the size, which is still more than a tile of the gallery has at a pixel ratio of 1.5.
set(smaller_picture ${DJPEG} -scale 3/4 <IN> | ${CJPEG} -quality 50 -arithmetic -outfile <OUT>)
# What to keep of it must follow. The outlines that are left are the same, and nothing uses hints.
set(smaller_font ${HB_SUBSET} <IN> --output-file=<OUT> --no-hinting --notdef-outline)
