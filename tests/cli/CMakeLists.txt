chromalife_tests(cli
    SOURCES commands_test.cpp
    LINK chromalife_formats deps::json test_support)
target_compile_definitions(cli_tests PRIVATE CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>")
add_dependencies(cli_tests chromalife)
