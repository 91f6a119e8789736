file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(core SOURCES ${sources} PUBLIC deps::fmt)

file(GLOB rule_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/rules/*.rule)
chromalife_embed(chromalife_core FUNCTION ruleFiles FILES ${rule_files})
