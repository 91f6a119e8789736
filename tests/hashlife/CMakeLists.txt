file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(hashlife
    SOURCES ${sources}
    LINK chromalife_hashlife chromalife_reference deps::highway)
