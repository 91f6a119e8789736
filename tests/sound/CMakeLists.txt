chromalife_tests(sound SOURCES analyser_test.cpp source_test.cpp track_test.cpp LINK chromalife_sound test_support)

if(TARGET test_desktop)
    chromalife_tests(sound_window SOURCES window_test.cpp LINK test_desktop)
endif()
