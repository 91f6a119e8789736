# What `cmake --install` copies, which each system lays out in its own way.
include(licences.cmake)
if(WIN32)
    add_subdirectory(windows)
elseif(EMSCRIPTEN)
    add_subdirectory(web)
else()
    include(unix.cmake)
endif()
