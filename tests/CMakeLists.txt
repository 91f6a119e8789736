include(GoogleTest)

# One test program for each folder: <name>_tests.
function(chromalife_tests name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINK;PROPERTIES" ${ARGN})
    add_executable(${name}_tests ${ARG_SOURCES})
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}_tests PRIVATE ${ARG_LINK} deps::gtest chromalife_warnings)
    # Optimising test bodies would double the time that they take to compile, and gain nothing.
    target_compile_options(${name}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    gtest_discover_tests(${name}_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600 ${ARG_PROPERTIES})
endfunction()

foreach(folder support desktop core tables platform sound remote formats library gl engines hashlife vector render world app
               export cli distance golly release ui words output show install windows)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()

# As in src/CMakeLists.txt.
set_target_properties(app_tests distance_tests engines_tests formats_tests
    PROPERTIES UNITY_BUILD ${CHROMALIFE_UNITY} UNITY_BUILD_BATCH_SIZE 5)
