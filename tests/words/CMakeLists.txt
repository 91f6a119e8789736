chromalife_tests(words
    SOURCES command_test.cpp fill_test.cpp lettering_test.cpp
    LINK chromalife_formats deps::freetype deps::harfbuzz deps::json test_support)
target_compile_definitions(words_tests PRIVATE CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>")
add_dependencies(words_tests chromalife)

if(TARGET test_desktop)
    target_sources(words_tests PRIVATE window_test.cpp)
    target_link_libraries(words_tests PRIVATE test_desktop)
endif()
set_target_properties(words_tests PROPERTIES UNITY_BUILD ${CHROMALIFE_UNITY})
