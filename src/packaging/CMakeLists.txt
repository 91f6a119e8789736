# What `cmake --install` copies, which each system lays out in its own way.
include(licences.cmake)

# With the patterns and the shaders that it shows, laid out as in the source so that its links hold.
function(install_manual folder)
    install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${folder})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/patterns DESTINATION ${folder} PATTERN *.sh EXCLUDE)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/shaders/examples DESTINATION ${folder}/shaders)
endfunction()

if(WIN32)
    add_subdirectory(windows)
elseif(EMSCRIPTEN)
    add_subdirectory(web)
else()
    include(unix.cmake)
endif()
