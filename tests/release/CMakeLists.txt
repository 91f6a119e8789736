chromalife_tests(release SOURCES transcript_test.cpp LINK deps::json test_support)
target_compile_definitions(release_tests PRIVATE
    CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>" RELEASES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(release_tests chromalife)
