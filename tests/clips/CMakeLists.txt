chromalife_tests(clips
    SOURCES encoder_test.cpp recording_test.cpp
    LINK chromalife_clips deps::gif test_support)
