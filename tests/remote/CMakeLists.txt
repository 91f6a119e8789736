chromalife_tests(remote
    SOURCES bindings_test.cpp midi_test.cpp orders_test.cpp osc_test.cpp queue_test.cpp
    LINK chromalife_ui deps::liblo deps::rtmidi test_support)

if(TARGET test_desktop)
    target_sources(remote_tests PRIVATE window_midi_test.cpp window_osc_test.cpp)
    target_link_libraries(remote_tests PRIVATE test_desktop)
    target_compile_definitions(remote_tests PRIVATE
        EXAMPLE_SHADER="${PROJECT_SOURCE_DIR}/shaders/examples/ripples.glsl")
endif()

# As in src/CMakeLists.txt.
set_target_properties(remote_tests PROPERTIES UNITY_BUILD ${CHROMALIFE_UNITY} UNITY_BUILD_BATCH_SIZE 5)
