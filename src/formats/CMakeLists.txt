chromalife_layer(formats
    SOURCES
        # Recognising, reading and writing any format
        file_io.cpp read.cpp recognise.cpp write.cpp
        # What the formats share
        cell_collector.cpp cell_states.cpp compression.cpp encoding.cpp notes.cpp scanning.cpp
        # Patterns
        apgcode.cpp csv.cpp life105.cpp life106.cpp macrocell.cpp macrocell_writer.cpp mcell.cpp plaintext.cpp
        rle.cpp rle_header.cpp
        # Pictures
        css_colour.cpp html_markup.cpp html_table.cpp image.cpp image_cells.cpp image_scene.cpp jpeg.cpp png.cpp
        # Scenes and links
        link.cpp scene_cells.cpp scene_checks.cpp scene_fields.cpp scene_file.cpp
    PUBLIC chromalife_core
    PRIVATE deps::gumbo deps::jpeg deps::png deps::zlib)
