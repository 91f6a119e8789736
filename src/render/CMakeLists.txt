chromalife_layer(render
    SOURCES camera.cpp haze.cpp look.cpp palette.cpp passes.cpp renderer.cpp sample_texture.cpp screen.cpp
    PUBLIC chromalife_core chromalife_gl)
