file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(analysis
    SOURCES ${sources}
    PUBLIC chromalife_world
    PRIVATE chromalife_reference)
