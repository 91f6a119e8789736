file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(gpu SOURCES ${sources} PUBLIC chromalife_core chromalife_gl)
