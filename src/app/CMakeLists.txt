chromalife_layer(app
    SOURCES background.cpp compose.cpp engines.cpp history.cpp lookout.cpp opening.cpp pace.cpp picture_options.cpp recovery.cpp
            rolling.cpp saving.cpp session.cpp session_ambient.cpp
            session_files.cpp session_picture.cpp session_world.cpp shader_folder.cpp source.cpp
            status.cpp system.cpp timekeeper.cpp tuning_cache.cpp verification.cpp world.cpp
    PUBLIC chromalife_core chromalife_formats chromalife_gl chromalife_gpu chromalife_library chromalife_reference
           chromalife_render deps::threads
    PRIVATE deps::json)
