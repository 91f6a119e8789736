add_library(formats_samples STATIC sample_images.cpp samples.cpp)
target_include_directories(formats_samples PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(formats_samples PUBLIC chromalife_formats PRIVATE deps::jpeg deps::png chromalife_warnings)

option(CHROMALIFE_FUZZ "Build the fuzz targets; this instruments the libraries and shrinks the limits on files" OFF)
add_subdirectory(fuzz)

chromalife_tests(formats
    SOURCES image_test.cpp notes_test.cpp read_test.cpp scene_test.cpp tree_test.cpp write_test.cpp
            viewer_script_test.cpp zip_test.cpp
    LINK formats_samples test_support)
