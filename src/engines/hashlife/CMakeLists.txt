file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(hashlife
    SOURCES ${sources}
    PUBLIC chromalife_core chromalife_platform
    PRIVATE chromalife_reference deps::highway)
