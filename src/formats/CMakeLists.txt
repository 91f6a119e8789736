file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(formats
    SOURCES ${sources}
    PUBLIC chromalife_core chromalife_platform
    PRIVATE deps::icu deps::jpeg deps::png deps::sodium deps::zlib)
