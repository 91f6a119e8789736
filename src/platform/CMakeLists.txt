file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(platform
    SOURCES ${sources}
    PUBLIC chromalife_core deps::threads
    PRIVATE deps::icu ${CMAKE_DL_LIBS})
