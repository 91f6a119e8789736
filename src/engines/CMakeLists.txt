add_subdirectory(reference)
add_subdirectory(hashlife)
add_subdirectory(gpu)
add_subdirectory(vector)

chromalife_layer(engines
    SOURCES engine_factory.cpp engine_types.cpp kernel_trial.cpp kernel_tuner.cpp tuning_cache.cpp
    PUBLIC chromalife_core chromalife_gl
    PRIVATE chromalife_gpu chromalife_hashlife chromalife_reference chromalife_vector)
