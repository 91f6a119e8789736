file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(cli
    SOURCES ${sources}
    LINK chromalife_formats deps::json test_support)
target_compile_definitions(cli_tests PRIVATE CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>"
    EXAMPLE_SHADERS="${PROJECT_SOURCE_DIR}/shaders/examples")
add_dependencies(cli_tests chromalife)
