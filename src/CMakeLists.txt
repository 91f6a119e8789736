include(${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
include(${CMAKE_CURRENT_SOURCE_DIR}/web/shrink.cmake)

add_library(chromalife_warnings INTERFACE)
if(MSVC)
    target_compile_options(chromalife_warnings INTERFACE /W4 /utf-8 $<$<BOOL:${CHROMALIFE_WERROR}>:/WX>)
else()
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(chromalife_warnings INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wformat=2 -Wno-missing-field-initializers
        $<$<BOOL:${CHROMALIFE_WERROR}>:-Werror>)
endif()

# Makes the current folder a library, chromalife_<name>. A folder's headers are visible only to the layers that link
# it, so an include that points the wrong way does not compile.
function(chromalife_layer name)
    cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    set(include_root ${CMAKE_CURRENT_BINARY_DIR}/include)
    file(MAKE_DIRECTORY ${include_root})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${name} RESULT link_result SYMBOLIC)
    if(NOT link_result EQUAL 0) # Windows allows symbolic links only in developer mode.
        cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH include_root)
    endif()
    set_property(GLOBAL APPEND PROPERTY CHROMALIFE_LAYERS ${name})
    add_library(chromalife_${name} STATIC ${ARG_SOURCES})
    target_include_directories(chromalife_${name} PUBLIC ${include_root})
    target_link_libraries(chromalife_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE} chromalife_warnings)
endfunction()

if(EMSCRIPTEN)
    set(front web)
else()
    set(front bench cli)
endif()
foreach(layer core platform sound remote formats library gl engines render world analysis app export ui ${front})
    add_subdirectory(${layer})
endforeach()

# Most of a file's time would go on headers, so the files of a folder are compiled as one, and their file-local names
# must differ. Highway compiles a file again for each instruction set, which keeps the engines on the CPU out of this.
if(CHROMALIFE_UNITY)
    get_property(layers GLOBAL PROPERTY CHROMALIFE_LAYERS)
    list(REMOVE_ITEM layers hashlife vector)
    foreach(layer IN LISTS layers)
        set_target_properties(chromalife_${layer} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        get_target_property(sources chromalife_${layer} SOURCES)
        get_target_property(base chromalife_${layer} SOURCE_DIR)
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${base})
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(GET folder FILENAME folder)
            set_source_files_properties(${source} TARGET_DIRECTORY chromalife_${layer} PROPERTIES UNITY_GROUP ${folder})
        endforeach()
    endforeach()
endif()
