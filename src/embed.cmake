# chromalife_embed(<target> FUNCTION <name> [BASE <folder>] FILES <file>...)
#
# Compiles files into the target. The generated source defines
#     std::span<const chromalife::EmbeddedFile> chromalife::<name>();
# and names each file by its path below BASE, or by its bare name without one.
function(chromalife_embed target)
    cmake_parse_arguments(ARG "" "FUNCTION;BASE" "FILES" ${ARGN})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${ARG_FUNCTION}.cpp)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${ARG_FUNCTION} -DBASE=${ARG_BASE} "-DFILES=${ARG_FILES}"
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${ARG_FILES} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Embedding ${ARG_FUNCTION}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    set(arrays "")
    set(entries "")
    set(index 0)
    foreach(path IN LISTS FILES)
        if(BASE)
            file(RELATIVE_PATH name ${BASE} ${path})
        else()
            get_filename_component(name ${path} NAME)
        endif()
        file(READ ${path} hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        string(APPEND arrays "const unsigned char file${index}[] = {${bytes}0};\n")
        string(APPEND entries "{\"${name}\", {reinterpret_cast<const char*>(file${index}), sizeof file${index} - 1}},\n")
        math(EXPR index "${index} + 1")
    endforeach()
    file(WRITE ${OUTPUT} "#include \"core/embedded_file.hpp\"\nnamespace {\n${arrays}}\nnamespace chromalife {\n"
        "std::span<const EmbeddedFile> ${FUNCTION}() {\nstatic const EmbeddedFile files[] = {\n${entries}};\n"
        "return files;\n}\n}\n")
endif()
