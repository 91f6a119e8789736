# The real window is tested on Linux, under X11 alone. Elsewhere there is no such target.
if(TARGET deps::x11 AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(test_desktop STATIC desktop.cpp)
    target_link_libraries(test_desktop PUBLIC test_support deps::x11 PRIVATE chromalife_warnings)
    target_compile_definitions(test_desktop PUBLIC CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>")
    add_dependencies(test_desktop chromalife)
endif()
