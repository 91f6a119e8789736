chromalife_layer(bench
    SOURCES golly.cpp measurement.cpp rewind.cpp suite.cpp
    PUBLIC chromalife_world
    PRIVATE chromalife_gpu)
