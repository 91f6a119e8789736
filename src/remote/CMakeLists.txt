file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(remote
    SOURCES ${sources}
    PUBLIC chromalife_platform
    PRIVATE deps::liblo deps::rtmidi $<$<PLATFORM_ID:Windows>:ws2_32>)
