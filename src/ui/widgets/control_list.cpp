#include "ui/widgets/control_list.hpp"

#include <fmt/core.h>
#include <utility>

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "platform/file_io.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

struct ListedControl {
    ImRect box;
    ImRect view;  ///< What can be seen of its window.
    std::string place;
    std::string name;
    ImGuiID id = 0;
    bool named = false;
};

struct Labels {
    std::string section;
    std::string row;
    ImVec2 rowCorner;
};

struct Listing {
    std::vector<ListedControl> controls;
    std::map<const ImGuiWindow*, Labels> labels;
};

std::optional<Listing> listing;

/// ImGui calls a region "parent/id_hash", and a popup "##Popup_hash".
std::string pathOf(const ImGuiWindow& window) {
    const bool region = (window.Flags & ImGuiWindowFlags_ChildWindow) != 0;
    std::string_view name = window.Name;
    if (region) name.remove_prefix(std::string_view(window.ParentWindow->Name).size() + 1);
    if (region || name.starts_with("##")) name = name.substr(0, name.rfind('_'));
    if (name.starts_with("##")) name.remove_prefix(2);
    return fmt::format("{}{}/", region ? pathOf(*window.ParentWindow) : "/", name);
}

std::string lineFor(const ListedControl& control) {
    const float middle = control.box.GetCenter().y;
    const int scroll = (middle >= control.view.Max.y ? 1 : 0) - (middle < control.view.Min.y ? 1 : 0);
    ImRect area = control.view;
    if (scroll == 0) area.ClipWithFull(control.box);
    std::string path = control.place + control.name;
    std::ranges::replace(path, '\n', ' ');
    return fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {} {}\n", area.Min.x, area.Min.y, area.GetWidth(), area.GetHeight(),
                       scroll, path);
}

/// The last item's entry, which is made if need be. Null if it is not to be listed.
ListedControl* lastControl(std::string_view name) {
    if (!listing) return nullptr;
    const ImGuiWindow& window = *GImGui->CurrentWindow;
    if (window.Hidden || window.SkipItems) return nullptr;
    std::vector<ListedControl>& controls = listing->controls;
    if (controls.empty() || controls.back().id != ImGui::GetItemID()) {
        const Labels& labels = listing->labels[&window];
        const std::string place =
            pathOf(window) + labels.section + (labels.rowCorner.y == lastItem().Min.y ? labels.row : "");
        controls.push_back({lastItem(), window.ClipRect, place, std::string(name), ImGui::GetItemID()});
    }
    return &controls.back();
}

}  // namespace

void listControl(std::string_view standIn) {
    lastControl(standIn);
}

void nameControl(std::string_view name) {
    ListedControl* control = lastControl(name);
    if (control != nullptr && !std::exchange(control->named, true)) control->name = name;
}

void listText(const ImRect& box, std::string_view text) {
    if (!listing || !lastItem().Contains(box.GetCenter())) return;
    Labels& labels = listing->labels[GImGui->CurrentWindow];
    const ImVec2 corner = lastItem().Min;
    if (ImGui::GetItemID() != 0) {
        nameControl(text);
    } else if (corner.x != labels.rowCorner.x || corner.y != labels.rowCorner.y) {
        labels.row = fmt::format("{}/", text);
        labels.rowCorner = corner;
    }
}

void listSection(std::string_view title) {
    if (listing) listing->labels[GImGui->CurrentWindow].section = fmt::format("{}/", title);
}

void listArea(std::string_view name, const ImRect& area) {
    if (listing) listing->controls.push_back({area, area, "/", std::string(name)});
}

ControlList::ControlList(std::filesystem::path file) : file_(std::move(file)) {
    beginPass();
}

ControlList::~ControlList() {
    listing.reset();
}

void ControlList::beginPass() {
    listing = Listing{};
}

void ControlList::write() {
    const ImVec2 pointer = ImGui::IsMousePosValid() ? ImGui::GetMousePos() : ImVec2(-1, -1);
    std::string text = fmt::format("{:.0f} {:.0f}\n", pointer.x, pointer.y);
    for (const ImGuiWindow* window : GImGui->Windows) {
        if (window->Active && !window->Hidden)
            text += lineFor({window->Rect(), window->OuterRectClipped, pathOf(*window)});
    }
    for (const ListedControl& control : listing->controls) text += lineFor(control);
    if (std::exchange(written_, text) != text) platform::writeFileAtomically(file_, text);
}

}  // namespace chromalife::ui
