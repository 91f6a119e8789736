file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(core SOURCES ${sources} PUBLIC deps::fmt)
# Each of these defines one kind of marks, under the same few names.
set_source_files_properties(rules/marks/history.cpp rules/marks/investigator.cpp rules/marks/super.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB rule_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/rules/*.rule)
chromalife_embed(chromalife_core FUNCTION ruleFiles FILES ${rule_files})
