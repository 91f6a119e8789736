file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(app
    SOURCES ${sources}
    PUBLIC chromalife_analysis
    PRIVATE deps::toml)

file(GLOB show_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/shows/*.toml)
chromalife_embed(chromalife_app FUNCTION showFiles FILES ${show_files})
