chromalife_tests(export
    SOURCES encoder_test.cpp pace_test.cpp recording_test.cpp
    LINK chromalife_export deps::gif test_support)

# These run the program, and have ffmpeg judge what it wrote.
chromalife_tests(clips
    SOURCES clips_test.cpp
    LINK chromalife_formats deps::json test_support)
add_dependencies(clips_tests chromalife)
if(TARGET test_desktop)
    target_sources(clips_tests PRIVATE window_clips_test.cpp)
    target_link_libraries(clips_tests PRIVATE test_desktop)
else()
    target_compile_definitions(clips_tests PRIVATE CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>")
endif()
