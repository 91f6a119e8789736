chromalife_tests(output
    SOURCES geometry_test.cpp
    LINK chromalife_ui test_support)

if(TARGET test_desktop)
    target_sources(output_tests PRIVATE
        clean_test.cpp controls_window_test.cpp fullscreen_test.cpp screensaver_test.cpp x_client.cpp)
    target_link_libraries(output_tests PRIVATE test_desktop deps::dbus deps::xss)
    set_target_properties(output_tests PROPERTIES UNITY_BUILD ${CHROMALIFE_UNITY})
    set_source_files_properties(x_client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # Xlib's macros.

    add_library(swap_counter MODULE swap_counter.cpp)
    target_link_libraries(swap_counter PRIVATE chromalife_warnings)
    # It is loaded before a sanitizer's own library could be.
    target_compile_options(swap_counter PRIVATE -fno-sanitize=all)
    target_link_options(swap_counter PRIVATE -fno-sanitize=all)
    add_dependencies(output_tests swap_counter)
    target_compile_definitions(output_tests PRIVATE SWAP_COUNTER_LIBRARY="$<TARGET_FILE:swap_counter>"
        ADD_TO_XSCREENSAVER="${PROJECT_SOURCE_DIR}/src/packaging/screensaver/add-to-xscreensaver.sh")
endif()
