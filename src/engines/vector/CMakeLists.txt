file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(vector
    SOURCES ${sources}
    PUBLIC chromalife_core
    PRIVATE chromalife_platform chromalife_reference deps::highway)
