add_subdirectory(reference)
add_subdirectory(gpu)

chromalife_layer(engines
    SOURCES engine_types.cpp kernel_trial.cpp
    PUBLIC chromalife_core chromalife_gl
    PRIVATE chromalife_gpu chromalife_reference)
