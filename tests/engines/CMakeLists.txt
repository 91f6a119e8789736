file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(engines SOURCES ${sources} LINK chromalife_gpu chromalife_reference test_support)
