file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(app
    SOURCES ${sources}
    PUBLIC chromalife_core chromalife_engines chromalife_formats chromalife_gl chromalife_gpu chromalife_library chromalife_reference
           chromalife_render deps::threads
    PRIVATE deps::json)
