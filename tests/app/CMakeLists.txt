file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(app
    SOURCES ${sources}
    LINK chromalife_app chromalife_gpu chromalife_reference test_support)
target_compile_definitions(app_tests PRIVATE EXAMPLE_SHADERS="${PROJECT_SOURCE_DIR}/shaders/examples")
