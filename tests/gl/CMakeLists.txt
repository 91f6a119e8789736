file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(gl SOURCES ${sources} LINK test_support)
