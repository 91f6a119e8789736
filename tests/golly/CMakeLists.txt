# Whole files, from reading to stepping, against bgolly. Golly's own are read from where its package puts them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_tests(golly SOURCES ${sources} LINK chromalife_world test_support)
target_compile_definitions(golly_tests PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}")
