chromalife_tests(export
    SOURCES encoder_test.cpp recording_test.cpp
    LINK chromalife_export deps::gif test_support)
