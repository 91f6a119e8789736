file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(app
    SOURCES ${sources}
    PUBLIC chromalife_analysis)
