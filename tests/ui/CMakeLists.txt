file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB windowSources CONFIGURE_DEPENDS desktop.cpp window_*.cpp)
list(REMOVE_ITEM sources ${windowSources})
chromalife_tests(ui
    SOURCES ${sources}
    LINK chromalife_ui deps::glfw test_support)
target_compile_definitions(ui_tests PRIVATE
    CHROMALIFE_SETTINGS_SAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/settings-version-1.toml"
    CHROMALIFE_SAVED_SAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/settings-version-1-saved.toml")

# The real window is tested on Linux, under X11 alone.
if(TARGET deps::x11 AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(ui_tests PRIVATE ${windowSources})
    target_link_libraries(ui_tests PRIVATE deps::x11)
    target_compile_definitions(ui_tests PRIVATE CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>")
    add_dependencies(ui_tests chromalife)

    # It is loaded before a sanitizer's own library could be.
    add_library(mishaps MODULE mishaps/mishaps.cpp)
    target_link_libraries(mishaps PRIVATE chromalife_warnings)
    target_compile_options(mishaps PRIVATE -fno-sanitize=all)
    target_link_options(mishaps PRIVATE -fno-sanitize=all)
    set_source_files_properties(window_gpu_test.cpp window_machines_test.cpp PROPERTIES
        COMPILE_DEFINITIONS MISHAPS_LIBRARY="${CMAKE_CURRENT_BINARY_DIR}/libmishaps.so")
    add_dependencies(ui_tests mishaps)
endif()
