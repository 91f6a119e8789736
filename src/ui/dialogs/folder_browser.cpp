#include "ui/dialogs/folder_browser.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

bool drawFolderEntry(int index, const FolderListing::Entry& entry, bool chosen) {
    ImGui::PushID(index);
    const bool pressed =
        blankButton("entry", {shareOfLine(1), px(kRowHeight)}, chosen ? Emphasis::Chosen : Emphasis::Quiet);
    ImGui::PopID();
    const ImRect box = lastItem();
    drawIcon(entry.folder ? Icon::Folder : Icon::File, {box.Min.x + px(16), box.GetCenter().y},
             entry.folder ? colours::kAccent : colours::kMuted);
    drawText({box.Min + px(34, 0), box.Max - px(6, 0)}, entry.name, colours::kText);
    return pressed;
}

}  // namespace

bool FolderBrowser::update(int count) {
    const bool enters = next_.has_value();
    if (enters) {
        folder_ = *std::exchange(next_, std::nullopt);
        listing_ = FolderListing(folder_, filter_);
        rewinds_ = true;
    }
    listing_.readMore(count);
    return enters;
}

void FolderBrowser::drawPlace() {
    if (const Enabled enabled(folder_.has_relative_path());
        iconButton(Icon::Up, {"The folder above"}, Emphasis::Plain)) {
        next_ = folder_.parent_path();
    }
    ImGui::SameLine();
    const std::filesystem::path home = platform::homeFolder();
    if (const Enabled enabled(!home.empty()); iconButton(Icon::Home, {"Your home folder"}, Emphasis::Plain))
        next_ = home;
    ImGui::SameLine(0, px(10));
    ImGui::Dummy({shareOfLine(1), px(kRowHeight)});
    // The end of a long path says more than its start.
    const std::string whole = platform::utf8(folder_);
    std::string shown = whole;
    for (std::size_t cut = 0; textSize(shown).x > lastItem().GetWidth();) {
        cut = whole.find_first_of("/\\", cut + 1);
        if (cut == std::string::npos) break;
        shown = "…" + whole.substr(cut);
    }
    drawText(lastItem(), shown, colours::kMuted);
}

std::optional<std::string> FolderBrowser::drawRows(std::string_view chosen) {
    const auto& entries = listing_.entries();
    std::optional<std::string> file;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries.size()), px(kRowHeight));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const FolderListing::Entry& entry = entries[index];
            if (!drawFolderEntry(index, entry, !entry.folder && entry.name == chosen)) continue;
            if (!entry.folder) {
                file = entry.name;
            } else if (ImGui::GetIO().MouseClickedLastCount[0] < 2) {
                // The second half of a double click would land in the folder that the first half opened.
                goTo(folder_ / platform::pathFromUtf8(entry.name));
            }
        }
    }
    return file;
}

std::optional<std::string> FolderBrowser::drawEntries(float height, std::string_view chosen) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kWell);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kGap, kGap));
    compat::beginRegion("entries", {0, height});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (listing_.error()) note("This folder cannot be read: " + listing_.error().message(), colours::kError);
    std::optional<std::string> file;
    if (listing_.complete()) {
        if (listing_.entries().empty() && !listing_.error()) note(whenEmpty_);
        file = drawRows(chosen);
    } else {
        note(fmt::format("Reading the folder: {} entries so far", withCommas(listing_.entries().size())));
    }
    if (std::exchange(rewinds_, false) || next_) ImGui::SetScrollY(0);
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    return file;
}

}  // namespace chromalife::ui
