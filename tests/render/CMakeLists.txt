file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(render SOURCES ${sources} LINK chromalife_world test_support)
target_compile_definitions(render_tests PRIVATE APPROVED_IMAGES="${CMAKE_CURRENT_SOURCE_DIR}/images")
