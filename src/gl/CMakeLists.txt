chromalife_layer(gl
    SOURCES device.cpp headless_context.cpp program.cpp reset.cpp shader_source.cpp texture.cpp
            gpu_choice.cpp texture_limits.cpp
    PUBLIC chromalife_core deps::glad deps::glm)

file(GLOB_RECURSE shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
chromalife_embed(chromalife_gl FUNCTION shaderFiles BASE ${PROJECT_SOURCE_DIR}/shaders FILES ${shader_files})
