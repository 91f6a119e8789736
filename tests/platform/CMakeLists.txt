file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(platform SOURCES ${sources} LINK chromalife_platform test_support)
