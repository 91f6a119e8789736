# Compiled in every build, so that the targets cannot fall behind the readers.
add_library(formats_fuzz_targets OBJECT fuzz_readers.cpp)
target_link_libraries(formats_fuzz_targets PUBLIC formats_samples PRIVATE chromalife_warnings)
target_compile_options(formats_fuzz_targets PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
if(NOT CHROMALIFE_FUZZ)
    return()
endif()

if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "CHROMALIFE_FUZZ needs Clang: configure a new folder with -DCMAKE_CXX_COMPILER=clang++")
endif()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
foreach(layer chromalife_core chromalife_platform chromalife_formats)
    target_compile_options(${layer} PRIVATE ${sanitizers} -fsanitize=fuzzer-no-link -O1 -gline-tables-only)
    target_compile_definitions(${layer} PUBLIC FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION _GLIBCXX_ASSERTIONS)
    target_link_options(${layer} INTERFACE ${sanitizers})
endforeach()
target_compile_options(formats_fuzz_targets PRIVATE ${sanitizers} -O1)
target_compile_options(formats_samples PRIVATE ${sanitizers})

add_executable(formats_fuzz)
target_link_options(formats_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(formats_fuzz PRIVATE formats_fuzz_targets)
