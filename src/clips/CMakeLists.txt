chromalife_layer(clips
    SOURCES encoder.cpp gif.cpp gif_palette.cpp icon.cpp recording.cpp video.cpp
    PUBLIC chromalife_app
    PRIVATE deps::gif)
