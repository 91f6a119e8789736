file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(ui
    SOURCES ${sources}
    PUBLIC chromalife_app chromalife_export chromalife_remote
    PRIVATE chromalife_reference deps::glfw deps::imgui deps::toml deps::dbus deps::xlib deps::xss ${CMAKE_DL_LIBS})
if(APPLE)
    target_link_libraries(chromalife_ui PRIVATE "-framework CoreFoundation" "-framework IOKit")
endif()

# theme.cpp takes them in this order.
chromalife_embed(chromalife_ui FUNCTION fontFiles
    FILES ${CHROMALIFE_FONT} ${CHROMALIFE_FONT_MEDIUM} ${CHROMALIFE_FONT_FIXED})
