chromalife_tests(sound SOURCES analyser_test.cpp track_test.cpp LINK chromalife_sound test_support)
