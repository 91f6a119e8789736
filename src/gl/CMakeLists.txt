file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(gl SOURCES ${sources} PUBLIC chromalife_platform deps::glad deps::glm)

file(GLOB_RECURSE shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
chromalife_embed(chromalife_gl FUNCTION shaderFiles BASE ${PROJECT_SOURCE_DIR}/shaders FILES ${shader_files})
