file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(export
    SOURCES ${sources}
    PUBLIC chromalife_app chromalife_sound
    PRIVATE deps::gif)
