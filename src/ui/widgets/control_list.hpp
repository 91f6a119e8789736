// The controls of the last pass, by name, for a program that drives the window. Unless a ControlList lives, the
// functions do nothing.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// Lists the last item under a name that serves until it is given a better one.
void listControl(std::string_view standIn);
/// Lists the last item under this name, unless it has one.
void nameControl(std::string_view name);
/// The first text on a control names it. The first on any other item labels the controls that follow on its line.
void listText(const ImRect& box, std::string_view text);
/// Labels the controls that follow in this window.
void listSection(std::string_view title);
/// For what is no control, or is drawn outside any window. Text that had to be cut short is listed as "cut/TEXT".
void listArea(std::string_view name, const ImRect& area);

/// Keeps a file whose first line is the pointer's "x y", and whose others are "left top width height scroll path".
///
/// A path is /window/region/section/label/name, with those parts that there are; that of a window or a region ends in
/// a slash. `scroll` is 0 for a control in view. For one above it is -1 and for one below 1, and the rectangle is then
/// that of the region to scroll. Only one may live at a time.
class ControlList {
public:
    explicit ControlList(std::filesystem::path file);
    ControlList(const ControlList&) = delete;
    ControlList& operator=(const ControlList&) = delete;
    ~ControlList();

    void beginPass();
    /// Writes the file if the last pass changed it. Throws MachineError.
    void write();

private:
    std::filesystem::path file_;
    std::string written_;
};

}  // namespace chromalife::ui
