cmake_minimum_required(VERSION 3.22)
project(Chromalife VERSION 0.1.0 LANGUAGES C CXX)

option(CHROMALIFE_TESTS "Build the tests" ON)
option(CHROMALIFE_UNITY "Compile the files of each folder as one" ON)
option(CHROMALIFE_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(EMSCRIPTEN)
    # The GPU does the work, and the program has to be downloaded.
    set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
    set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
    # Every file must agree on these.
    add_compile_options(-fwasm-exceptions -msimd128)
    add_link_options(-fwasm-exceptions)
endif()

add_subdirectory(third_party)
add_subdirectory(src)
add_subdirectory(src/packaging)

if(CHROMALIFE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
