chromalife_tests(engines
    SOURCES agreement_test.cpp colour_test.cpp compute_test.cpp glsl_test.cpp life_test.cpp
    LINK chromalife_gpu chromalife_reference test_support)
