chromalife_layer(core
    SOURCES cell_map.cpp colour_settings.cpp grid.cpp memory.cpp named_rules.cpp oklch.cpp placement.cpp rule.cpp
            samples.cpp text.cpp
    PUBLIC deps::fmt)
