file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(sound
    SOURCES ${sources}
    PUBLIC chromalife_platform
    PRIVATE deps::kissfft deps::pulse deps::rtaudio)
