# process.cpp alone of test_support, so that this program needs no OpenGL.
chromalife_tests(tables
    SOURCES built_in_test.cpp golly_test.cpp limits_test.cpp reading_test.cpp sheet.cpp ../support/process.cpp
    LINK chromalife_core)
target_compile_definitions(tables_tests PRIVATE RULES_FOLDER="${PROJECT_SOURCE_DIR}/patterns/rules")
set_target_properties(tables_tests PROPERTIES UNITY_BUILD ${CHROMALIFE_UNITY})
