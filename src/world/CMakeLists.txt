file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(world
    SOURCES ${sources}
    PUBLIC chromalife_engines chromalife_formats chromalife_library chromalife_render
    PRIVATE chromalife_gpu deps::json)
