# A folder that runs as it is, and a zip of it. chromalife.exe opens no console, so a shell would not wait for it; a
# shell takes chromalife.com first, which does have one.
enable_language(RC)

find_program(RSVG_CONVERT rsvg-convert)
require(RSVG_CONVERT rsvg-convert librsvg2-bin)
find_program(ICOTOOL icotool)
require(ICOTOOL icotool icoutils)
set(drawing ${PROJECT_SOURCE_DIR}/src/packaging/chromalife.svg)
set(draw "")
set(bitmaps "")
foreach(side 16 20 24 32 40 48 64 256)
    list(APPEND draw COMMAND ${RSVG_CONVERT} --width ${side} --height ${side} --output ${side}.png ${drawing})
    list(APPEND bitmaps ${side}.png)
endforeach()
list(TRANSFORM bitmaps PREPEND --raw= AT -1) # The largest stays a PNG.
add_custom_command(OUTPUT chromalife.ico ${draw} COMMAND ${ICOTOOL} --create --output chromalife.ico ${bitmaps}
    DEPENDS ${drawing} COMMENT "Drawing the icon" VERBATIM)

configure_file(chromalife.manifest.in chromalife.manifest @ONLY)
configure_file(chromalife.rc.in chromalife.rc @ONLY)
set(made ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(${made}/chromalife.rc PROPERTIES OBJECT_DEPENDS "${made}/chromalife.ico;${made}/chromalife.manifest")
add_library(windows_resources OBJECT ${made}/chromalife.rc ${made}/chromalife.ico)
target_include_directories(windows_resources PRIVATE ${made})

target_link_libraries(chromalife PRIVATE windows_resources)
set_target_properties(chromalife PROPERTIES WIN32_EXECUTABLE ON)
foreach(layer analysis app bench cli gl gpu library remote render ui world)
    target_compile_options(chromalife_${layer} PRIVATE $<$<CONFIG:Release>:-O1>) # Quicker to compile; they mostly wait.
endforeach()

add_executable(console_launcher console_launcher.cpp)
target_link_libraries(console_launcher PRIVATE chromalife_warnings)
set_target_properties(console_launcher PROPERTIES OUTPUT_NAME chromalife SUFFIX .com)

install(TARGETS chromalife console_launcher DESTINATION .)
install_manual(.)
install_licences(.)
install(CODE "
    set(scratch [[${made}/zipped]])
    set(name chromalife-${PROJECT_VERSION}-windows)")
install(SCRIPT install_zip.cmake)
