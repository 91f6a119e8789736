file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(core SOURCES ${sources} PUBLIC deps::fmt)
