chromalife_layer(render
    SOURCES camera.cpp look.cpp palette.cpp renderer.cpp screen.cpp
    PUBLIC chromalife_core chromalife_gl)
