file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB windowSources CONFIGURE_DEPENDS window_*.cpp)
list(REMOVE_ITEM sources ${windowSources})
chromalife_tests(show
    SOURCES ${sources}
    LINK chromalife_export deps::json test_support)
target_compile_definitions(show_tests PRIVATE CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>"
    EXAMPLE_SHADERS="${PROJECT_SOURCE_DIR}/shaders/examples")
add_dependencies(show_tests chromalife)
set_target_properties(show_tests PROPERTIES UNITY_BUILD ${CHROMALIFE_UNITY} UNITY_BUILD_BATCH_SIZE 4)

if(TARGET test_desktop)
    target_sources(show_tests PRIVATE ${windowSources})
    target_link_libraries(show_tests PRIVATE test_desktop)
endif()
