chromalife_layer(ui
    SOURCES run_window.cpp window.cpp
    PUBLIC chromalife_app
    PRIVATE deps::glfw)
