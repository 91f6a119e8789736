#include "ui/dialogs/folder_browser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"
#include "ui/dialogs/file_rows.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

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

void FolderBrowser::drawPlace(float after) {
    if (const Enabled enabled(folder_.has_relative_path());
        iconButton(Icon::Up, {"The folder above"}, Emphasis::Plain)) {
        next_ = folder_.parent_path();
    }
    ImGui::SameLine();
    const std::filesystem::path home = platform::homeFolder();
    if (const Enabled enabled(!home.empty()); iconButton(Icon::Home, {"Your home folder"}, Emphasis::Plain))
        next_ = home;
    ImGui::SameLine(0, px(10));
    ImGui::Dummy({shareOfLine(1) - after, px(kRowHeight)});
    drawText(lastItem(), endOfPath(platform::utf8(folder_), lastItem().GetWidth()), colours::kMuted);
}

std::optional<std::string> FolderBrowser::fileBeside(std::string_view chosen, int step) {
    if (reading()) return std::nullopt;
    const auto& entries = listing_.entries();
    const auto first = std::ranges::find(entries, false, &FolderListing::Entry::folder);
    const auto at = std::ranges::find(first, entries.end(), chosen, &FolderListing::Entry::name);
    const std::ptrdiff_t next = at == entries.end() ? 0 : at - first + step;
    if (next < 0 || next >= entries.end() - first) return std::nullopt;
    revealed_ = static_cast<int>(first - entries.begin() + next);
    return first[next].name;
}

std::optional<std::string> FolderBrowser::drawRows(std::string_view chosen) {
    const auto& entries = listing_.entries();
    std::optional<std::string> file;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries.size()), px(kRowHeight));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const FolderListing::Entry& entry = entries[index];
            if (!drawFileRow(index, entry.folder ? Icon::Folder : Icon::File, entry.name,
                             !entry.folder && entry.name == chosen))
                continue;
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

std::optional<std::string> FolderBrowser::drawEntries(ImVec2 size, std::string_view chosen) {
    beginFileRows("entries", size);
    if (listing_.error()) note("This folder cannot be read: " + listing_.error().message(), colours::kError);
    std::optional<std::string> file;
    if (listing_.complete()) {
        if (listing_.entries().empty() && !listing_.error()) note(whenEmpty_);
        file = drawRows(chosen);
    } else {
        note(fmt::format("Reading the folder: {} entries so far", withCommas(listing_.entries().size())));
    }
    if (std::exchange(rewinds_, false) || next_) ImGui::SetScrollY(0);
    if (const std::optional<int> row = std::exchange(revealed_, std::nullopt)) revealFileRow(*row);
    endFileRows();
    return file;
}

}  // namespace chromalife::ui
