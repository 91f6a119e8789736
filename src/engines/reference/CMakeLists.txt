chromalife_layer(reference
    SOURCES colouring.cpp patch.cpp range_judge.cpp reference_engine.cpp soup_curves.cpp sowing.cpp
    PUBLIC chromalife_core
    PRIVATE chromalife_platform)
