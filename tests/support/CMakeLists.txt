add_library(test_support STATIC barrier_check.cpp gl_test.cpp process.cpp program_resources.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC chromalife_gl deps::gtest PRIVATE chromalife_warnings)
