chromalife_tests(engines
    SOURCES agreement_test.cpp
    LINK chromalife_gpu chromalife_reference test_support)
