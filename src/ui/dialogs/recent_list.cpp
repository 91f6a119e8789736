#include "ui/dialogs/recent_list.hpp"

#include <algorithm>
#include <utility>

#include "platform/file_io.hpp"
#include "ui/dialogs/file_rows.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

RecentList::RecentList(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
        std::error_code ignored;
        rows_.push_back({platform::utf8(file), platform::utf8(file.filename()), platform::utf8(file.parent_path()),
                         !std::filesystem::exists(file, ignored)});
    }
}

std::optional<std::string> RecentList::fileBeside(std::string_view chosen, int step) {
    const auto at = std::ranges::find(rows_, chosen, &Row::whole);
    const std::ptrdiff_t next = at == rows_.end() ? 0 : at - rows_.begin() + step;
    if (next < 0 || next >= std::ssize(rows_)) return std::nullopt;
    revealsChosen_ = true;
    return rows_[next].whole;
}

std::optional<std::string> RecentList::draw(ImVec2 size, std::string_view chosen) {
    std::optional<std::string> pressed;
    beginFileRows("recent", size);
    if (rows_.empty()) note("The files that you open and save will be listed here.");
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Row& row = rows_[index];
        if (row.whole == chosen && std::exchange(revealsChosen_, false)) revealFileRow(index);
        if (drawFileRow(index, Icon::File, row.name, row.whole == chosen, row.missing)) pressed = row.whole;
        const ImRect box = lastItem();
        const ImRect rest({box.Min.x + px(kFileRowIndent + 16) + textSize(row.name).x, box.Min.y}, box.Max - px(8, 0));
        tooltip({row.whole});
        if (rest.GetWidth() < px(48)) continue;
        const WithFont font(Font::Small);
        drawText(rest, row.missing ? "not found" : endOfPath(row.folder, rest.GetWidth()),
                 row.missing ? colours::kWarning : colours::kMuted, 1);
    }
    endFileRows();
    return pressed;
}

}  // namespace chromalife::ui
