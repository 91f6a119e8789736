chromalife_tests(app
    SOURCES keeping_test.cpp session_test.cpp
    LINK chromalife_app test_support)
