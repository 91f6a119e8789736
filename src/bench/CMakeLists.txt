chromalife_layer(bench
    SOURCES golly.cpp measurement.cpp suite.cpp
    PUBLIC chromalife_app)
