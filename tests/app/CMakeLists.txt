chromalife_tests(app
    SOURCES ambient_test.cpp keeping_test.cpp session_test.cpp shader_test.cpp
    LINK chromalife_app test_support)
target_compile_definitions(app_tests PRIVATE EXAMPLE_SHADERS="${PROJECT_SOURCE_DIR}/shaders/examples")
