file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(formats
    SOURCES ${sources}
    PUBLIC chromalife_core chromalife_platform
    PRIVATE deps::freetype deps::harfbuzz deps::icu deps::jpeg deps::minizip deps::png deps::sodium deps::zlib)

set(font ${CHROMALIFE_FONT_MEDIUM})
shrink(font ${smaller_font} --unicodes=* --layout-features=ccmp,kern,mark,mkmk)
chromalife_embed(chromalife_formats FUNCTION typefaceFiles FILES ${font})
