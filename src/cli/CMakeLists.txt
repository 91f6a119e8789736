file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
chromalife_layer(cli
    SOURCES ${sources}
    PUBLIC chromalife_app chromalife_bench chromalife_export chromalife_ui
    PRIVATE deps::cli11 deps::json)
target_compile_definitions(chromalife_cli PRIVATE CHROMALIFE_VERSION="${PROJECT_VERSION}")
# Optimising the argument parser would take longer than building any other layer, and it runs once.
if(NOT MSVC)
    set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

add_executable(chromalife main.cpp)
target_link_libraries(chromalife PRIVATE chromalife_cli chromalife_warnings)
set_target_properties(chromalife PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
