chromalife_layer(ui
    SOURCES application.cpp application_chores.cpp application_input.cpp application_requests.cpp choices.cpp
            collection.cpp figures.cpp files.cpp governor.cpp gui.cpp icons.cpp keys.cpp living_icon.cpp overlay.cpp
            platform.cpp pointer.cpp run_window.cpp settings.cpp theme.cpp thumbnail.cpp widgets.cpp window.cpp
            panels/colour_panel.cpp panels/dialog.cpp panels/file_dialog.cpp panels/help_dialog.cpp
            panels/library_panel.cpp panels/look_panel.cpp panels/name_row.cpp panels/notices.cpp
            panels/palette_picker.cpp panels/prompts.cpp panels/share_dialog.cpp panels/side_panel.cpp
            panels/text_panel.cpp panels/transport_bar.cpp panels/world_panel.cpp
    PUBLIC chromalife_app
    PRIVATE deps::glfw deps::imgui deps::toml)

# theme.cpp takes them in this order.
chromalife_embed(chromalife_ui FUNCTION fontFiles FILES ${CHROMALIFE_FONT} ${CHROMALIFE_FONT_MEDIUM})
