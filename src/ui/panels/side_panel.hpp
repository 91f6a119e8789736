#pragma once

#include "ui/panels/inspect_panel.hpp"
#include "ui/panels/library_panel.hpp"
#include "ui/panels/look_panel.hpp"
#include "ui/panels/text_panel.hpp"
#include "ui/panels/world_panel.hpp"

namespace chromalife::ui {

inline constexpr float kSidePanelWidth = 324;

/// A header of file and window buttons, over one tab at a time.
class SidePanel {
public:
    void draw(Host& host, TaskRunner& tasks, const ImRect& area);
    /// For a pass in which it is not drawn.
    void hide() { inspect_.hide(); }
    /// In the next pass, the keyboard's focus goes to the chosen tab.
    void focus() { focusing_ = true; }

private:
    enum class Tab { World, Colour, Look, Patterns, Text, Inspect };

    void drawTabs();
    void drawTab(Host& host, TaskRunner& tasks);

    Tab tab_ = Tab::World;
    bool focusing_ = false;
    WorldPanel world_;
    LookPanel look_;
    LibraryPanel library_;
    TextPanel text_;
    InspectPanel inspect_;
};

}  // namespace chromalife::ui
