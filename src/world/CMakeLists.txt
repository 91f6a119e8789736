file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(world
    SOURCES ${sources}
    PUBLIC chromalife_engines chromalife_formats chromalife_library chromalife_render
    PRIVATE chromalife_gpu deps::json deps::toml)

file(GLOB preset_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/presets/*)
chromalife_embed(chromalife_world FUNCTION presetFiles FILES ${preset_files})
