#pragma once

#include "ui/panels/gallery_panel.hpp"
#include "ui/panels/inspect_panel.hpp"
#include "ui/panels/library_panel.hpp"
#include "ui/panels/look_panel.hpp"
#include "ui/panels/show/show_panel.hpp"
#include "ui/panels/text_panel.hpp"
#include "ui/panels/world_panel.hpp"

namespace chromalife::ui {

/// A header of file and window buttons, over one tab at a time.
class SidePanel {
public:
    void draw(Host& host, TaskRunner& tasks, const ImRect& area);
    /// For a pass in which it is not drawn.
    void hide() { hideAllBut(std::nullopt); }
    /// In the next pass, the keyboard's focus goes to the chosen tab.
    void focus() { focusing_ = true; }
    void turnToShow() { tab_ = Tab::Show; }

private:
    /// Text has no place in the row of tabs. It is reached from Patterns, which stays lit.
    enum class Tab { Gallery, World, Colour, Look, Patterns, Show, Inspect, Text };

    void drawTabs();
    void drawTab(Host& host, TaskRunner& tasks);
    void hideAllBut(std::optional<Tab> shown);

    Tab tab_ = Tab::Gallery;
    bool focusing_ = false;
    GalleryPanel gallery_;
    WorldPanel world_;
    LookPanel look_;
    LibraryPanel library_;
    TextPanel text_;
    ShowPanel show_;
    InspectPanel inspect_;
};

}  // namespace chromalife::ui
