file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(engines SOURCES ${sources} LINK chromalife_gpu chromalife_reference test_support)

# Again on a second driver: Mesa's softpipe is a true OpenGL 3.3, as a Mac's is, and shares no compiler back end with
# llvmpipe. It is an interpreter, so it is spared the tests that run the largest worlds.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(on_softpipe Driver.* Each/Agreement.*/fragment)
    list(JOIN on_softpipe ":" on_softpipe)
    gtest_discover_tests(engines_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        TEST_PREFIX Softpipe. TEST_FILTER ${on_softpipe} TEST_LIST softpipe_tests
        PROPERTIES TIMEOUT 600 ENVIRONMENT "GALLIUM_DRIVER=softpipe")
endif()
