file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/window/desktop/[^/]*$")
else()
    list(FILTER sources EXCLUDE REGEX "/window/browser/[^/]*$")
endif()
chromalife_layer(ui
    SOURCES ${sources}
    PUBLIC chromalife_app chromalife_export chromalife_remote
    PRIVATE chromalife_reference deps::glfw deps::imgui deps::toml deps::dbus deps::xlib deps::xss ${CMAKE_DL_LIBS})
# The macros of Xlib and of Windows would reach the files after these.
set_source_files_properties(
    window/desktop/desktop_wake_lock.cpp window/desktop/foreign_window.cpp window/desktop/x11_fullscreen.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(APPLE)
    target_link_libraries(chromalife_ui PRIVATE "-framework CoreFoundation" "-framework IOKit")
endif()

# theme.cpp takes them in this order, and of each only these letters.
set(fonts ${CHROMALIFE_FONT} ${CHROMALIFE_FONT_FIXED})
shrink(fonts ${smaller_font} --unicodes=20-17f,370-45f,2010-2026,2039-203a,2212 --layout-features=kern)
chromalife_embed(chromalife_ui FUNCTION fontFiles FILES ${fonts})
