file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB windowSources CONFIGURE_DEPENDS window_*.cpp)
list(REMOVE_ITEM sources ${windowSources})
chromalife_tests(ui
    SOURCES ${sources}
    LINK chromalife_ui deps::glfw test_support)
target_compile_definitions(ui_tests PRIVATE
    CHROMALIFE_SETTINGS_SAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/settings-version-1.toml"
    CHROMALIFE_SAVED_SAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/settings-version-1-saved.toml")

if(TARGET test_desktop)
    target_sources(ui_tests PRIVATE ${windowSources})
    target_link_libraries(ui_tests PRIVATE test_desktop)

    # They are loaded before a sanitizer's own library could be.
    foreach(module faults pretend_gpu)
        add_library(${module} MODULE ${module}/${module}.cpp)
        target_link_libraries(${module} PRIVATE chromalife_warnings)
        target_compile_options(${module} PRIVATE -fno-sanitize=all)
        target_link_options(${module} PRIVATE -fno-sanitize=all)
        add_dependencies(ui_tests ${module})
    endforeach()
    set_source_files_properties(window_gpu_test.cpp window_machines_test.cpp PROPERTIES
        COMPILE_DEFINITIONS FAULTS_LIBRARY="${CMAKE_CURRENT_BINARY_DIR}/libfaults.so")
    set_source_files_properties(window_release_test.cpp PROPERTIES
        COMPILE_DEFINITIONS RELEASES_FOLDER="${PROJECT_SOURCE_DIR}/tests/release")
    set_source_files_properties(window_pacing_test.cpp PROPERTIES
        COMPILE_DEFINITIONS PRETEND_GPU_LIBRARY="${CMAKE_CURRENT_BINARY_DIR}/libpretend_gpu.so")
endif()
