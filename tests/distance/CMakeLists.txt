# HashLife and the vector engine as the rest of the program uses them. tests/hashlife and tests/vector hold their stepping.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT TARGET test_desktop)
    list(FILTER sources EXCLUDE REGEX window_)
endif()
chromalife_tests(distance
    SOURCES ${sources}
    LINK chromalife_app chromalife_hashlife chromalife_reference deps::json test_support
         $<TARGET_NAME_IF_EXISTS:test_desktop>)
target_compile_definitions(distance_tests PRIVATE CHROMALIFE_PROGRAM="$<TARGET_FILE:chromalife>"
    APPROVED_IMAGES="${PROJECT_SOURCE_DIR}/tests/render/images")
add_dependencies(distance_tests chromalife)
