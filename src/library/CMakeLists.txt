chromalife_layer(library
    SOURCES claim.cpp entry_file.cpp library.cpp matching.cpp rule_search.cpp
    PUBLIC chromalife_core
    PRIVATE chromalife_formats)

file(GLOB pattern_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/*.rle)
chromalife_embed(chromalife_library FUNCTION patternFiles FILES ${pattern_files})
