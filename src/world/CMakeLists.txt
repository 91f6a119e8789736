file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(world
    SOURCES ${sources}
    PUBLIC chromalife_engines chromalife_formats chromalife_library chromalife_render
    PRIVATE chromalife_gpu deps::json deps::toml)

set(presets ${PROJECT_SOURCE_DIR}/patterns/presets)
file(GLOB texts CONFIGURE_DEPENDS ${presets}/*.toml ${presets}/*.txt)
file(GLOB pictures CONFIGURE_DEPENDS ${presets}/*.jpg)
shrink(pictures ${smaller_picture})
chromalife_embed(chromalife_world FUNCTION presetFiles FILES ${texts} ${pictures})
