file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(world SOURCES ${sources} LINK chromalife_world test_support)
