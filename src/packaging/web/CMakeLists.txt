# `cmake --install` makes the folder of static files.
set(page ${PROJECT_SOURCE_DIR}/src/web/page)
install(FILES $<TARGET_FILE:chromalife> $<TARGET_FILE_DIR:chromalife>/chromalife.wasm ../chromalife.svg DESTINATION .)
install(DIRECTORY ${page}/ DESTINATION . FILES_MATCHING PATTERN *.js PATTERN *.css)
install_licences(.)
install(CODE "
    file(SIZE [[$<TARGET_FILE_DIR:chromalife>/chromalife.wasm]] PROGRAM_BYTES)
    configure_file([[${page}/index.html]] \"\${CMAKE_INSTALL_PREFIX}/index.html\" @ONLY)")
