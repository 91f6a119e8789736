chromalife_layer(gpu
    SOURCES baseline.cpp colour_shaders.cpp compute_engine.cpp custom_mode.cpp dense_engine.cpp paged_texture.cpp
            plane_engine.cpp tile_pool.cpp trial.cpp tuning.cpp world_textures.cpp
    PUBLIC chromalife_core chromalife_gl)
