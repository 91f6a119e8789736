file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(render
    SOURCES ${sources}
    PUBLIC chromalife_core chromalife_gl)
