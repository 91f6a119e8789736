file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(formats
    SOURCES ${sources}
    PUBLIC chromalife_core chromalife_platform
    PRIVATE deps::freetype deps::harfbuzz deps::icu deps::jpeg deps::minizip deps::png deps::sodium deps::zlib)

chromalife_embed(chromalife_formats FUNCTION typefaceFiles FILES ${CHROMALIFE_FONT_MEDIUM})
