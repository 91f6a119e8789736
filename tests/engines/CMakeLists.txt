file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(engines SOURCES ${sources} LINK chromalife_analysis chromalife_gpu chromalife_reference test_support)

# Again on a second driver: Mesa's softpipe is a true OpenGL 3.3, as a Mac's is, and shares no compiler back end with
# llvmpipe. It is an interpreter, a hundred times slower, so it has only the tests of small worlds.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(on_softpipe
        Driver.*
        Agreement/EveryMode.*/Monochrome_wrap_fragment Agreement/EveryMode.*/Monochrome_dead_fragment
        Agreement/EveryMode.*/Age_dead_fragment
        Each/Agreement.PartialReads/fragment
        Each/Families.ASoupNarrower*/fragment
        Each/Family.*/Life Each/Family.*/B0Alternating Each/Family.*/StarWars Each/Family.*/NonTotalistic
        Each/Family.*/Hexagonal Each/Family.*/VonNeumann
        Each/Sampling.EqualsThatOnTheCpu/fragment
        Each/Worked.Hrot*/fragment Each/Worked.Sources*/fragment
        Engines/Colours.Majority*/fragment Engines/Colours.Hues*/fragment Engines/Colours.BlendWheel*/fragment
        Engines/Colours.Random*/fragment Engines/Colours.Density*/fragment Engines/Colours.*Spectrum*/fragment
        Engines/Life.Nothing*/fragment Engines/Life.AGlider*/fragment Engines/Life.Soups*/fragment
        Engines/Life.TheEndOfThePlane*/fragment)
    list(JOIN on_softpipe ":" on_softpipe)
    gtest_discover_tests(engines_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        TEST_PREFIX Softpipe. TEST_FILTER ${on_softpipe} TEST_LIST softpipe_tests
        PROPERTIES TIMEOUT 600 ENVIRONMENT "GALLIUM_DRIVER=softpipe")
endif()
