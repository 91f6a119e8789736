add_executable(chromalife main.cpp)
target_link_libraries(chromalife PRIVATE chromalife_ui deps::glfw deps::imgui chromalife_warnings embind)
target_link_options(chromalife PRIVATE
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS,ENV -sFORCE_FILESYSTEM
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=64MB
    -sDYNAMIC_EXECUTION=0 # The page's security policy allows no eval().
    -Wno-version-check) # See third_party/cross/emscripten.sh.
