file(GLOB sources CONFIGURE_DEPENDS *.cpp)
chromalife_layer(platform
    SOURCES ${sources}
    PUBLIC chromalife_core deps::threads
    PRIVATE deps::icu ${CMAKE_DL_LIBS})
if(WIN32)
    target_link_libraries(chromalife_platform PRIVATE gdiplus shlwapi winmm)
endif()
