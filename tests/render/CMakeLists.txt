chromalife_tests(render
    SOURCES motion_test.cpp passes_test.cpp picture_test.cpp
    LINK chromalife_world test_support)
target_compile_definitions(render_tests PRIVATE APPROVED_IMAGES="${CMAKE_CURRENT_SOURCE_DIR}/images")
