chromalife_tests(cli
    SOURCES checking_test.cpp commands_test.cpp export_test.cpp gpus_test.cpp guards_test.cpp machines_test.cpp parameters_test.cpp
        soups_test.cpp
    LINK chromalife_formats deps::json test_support)
target_compile_definitions(cli_tests PRIVATE CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>"
    EXAMPLE_SHADERS="${PROJECT_SOURCE_DIR}/shaders/examples")
add_dependencies(cli_tests chromalife)
