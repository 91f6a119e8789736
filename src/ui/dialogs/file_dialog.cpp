#include "ui/dialogs/file_dialog.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "ui/dialogs/preview_pane.hpp"

namespace chromalife::ui {
namespace {

namespace fs = std::filesystem;

constexpr int kEntriesAPass = 2000;

/// The first is the default.
constexpr auto kEndings = std::to_array<Choice>({{".chroma", {"A whole scene: cells, colours, settings and camera"}},
                                                 {".rle", {"RLE, which most Life programs read"}},
                                                 {".cells", {"Plaintext: a picture in dots and Os"}},
                                                 {".lif", {"Life 1.06: the x and y of each live cell"}},
                                                 {".mc", {"Macrocell, for large and regular patterns"}},
                                                 {".link", {"The share link"}},
                                                 {".csv", {"A table of the cells and their colours"}}});

}  // namespace

FileDialog::FileDialog(Purpose purpose, const fs::path& folder) : purpose_(purpose) {
    std::error_code ignored;
    browser_.goTo(kHasFolders && fs::is_directory(folder, ignored) ? folder : fs::current_path(ignored));
}

FileDialog::FileDialog(const fs::path& folder, const std::string& stem) : FileDialog(Purpose::Save, folder) {
    name_.text = stem + kEndings.front().label;
}

FileDialog::FileDialog(const fs::path& folder, std::vector<fs::path> recent, std::shared_ptr<FilePreviewTask> previews)
    : FileDialog(Purpose::Open, folder) {
    recentFiles_ = std::move(recent);
    previews_ = std::move(previews);
}

FileDialog::~FileDialog() {
    // The file may have changed by the next time.
    if (previews_) previews_->want({}, {});
}

const fs::path& FileDialog::chosenFile() {
    const fs::path path = typedPath(browser_.folder(), name_.text);
    if (std::exchange(typed_, path) == path) return chosen_;
    std::error_code ignored;
    // Half of a name is no mistake, but of a recent file that has gone the preview says so.
    const bool meant = fs::exists(path, ignored) || std::ranges::count(recentFiles_, path) > 0;
    chosen_ = meant && !fs::is_directory(path, ignored) ? path : fs::path();
    return chosen_;
}

void FileDialog::acceptForSaving(Host& host, fs::path path) {
    if (!path.has_extension()) path += kEndings.front().label;
    try {
        formats::outputFormatFor(path);
    } catch (const InputError& error) {
        name_.problem = error.what();
        return;
    }
    std::error_code ignored;
    if (!fs::is_directory(path.parent_path(), ignored)) {
        name_.problem = fmt::format("there is no folder {}", platform::utf8(path.parent_path()));
    } else if (fs::exists(path, ignored)) {
        name_.replacing = path;
    } else {
        host.send(app::command::Save{path});
        open_ = false;
    }
}

void FileDialog::accept(Host& host, bool stamps) {
    name_.takesFocus = true;
    if (name_.text.empty()) return;
    const fs::path path = typedPath(browser_.folder(), name_.text);
    std::error_code error;
    if (fs::is_directory(path, error)) {
        browser_.goTo(path);
        name_.text.clear();
    } else if (purpose_ == Purpose::Save) {
        acceptForSaving(host, path);
    } else if (!fs::exists(path, error)) {
        name_.problem = fmt::format("{}: {}", inQuotes(name_.text), error ? error.message() : "there is no such file");
    } else {
        host.send(stamps ? Request(Pickup{.file = path}) : Request(app::command::Open{.from = path}));
        open_ = false;
    }
}

void FileDialog::drawFormats() {
    fs::path path = platform::pathFromUtf8(name_.text);
    const std::string ending =
        path.has_extension() ? lowerCase(platform::utf8(path.extension())) : kEndings.front().label;
    const auto chosen =
        std::find_if(kEndings.begin(), kEndings.end(), [&](const Choice& each) { return ending == each.label; });
    if (const auto pressed = segments(kEndings, static_cast<int>(chosen - kEndings.begin()))) {
        if (ending == ".gz") name_.text = platform::utf8(path.replace_extension());
        name_.setEnding(kEndings[*pressed].label);
    }
}

void FileDialog::drawFooter(Host& host) {
    const bool saves = purpose_ == Purpose::Save;
    const bool stacked = dialogIsNarrow();
    const float width = stacked ? ImFloor(shareOfLine(saves ? 2 : 3)) : px(96);
    const ImVec2 corner = ImGui::GetCursorPos();
    const float room = shareOfLine(1) - (stacked ? 0 : (saves ? 2.0F : 3.0F) * (width + px(kGap)));
    {
        const WithFont font(Font::Small);
        const std::string text = name_.remark();
        const ImVec2 at =
            ImGui::GetCursorScreenPos() + ImVec2(0, std::max(px(kRowHeight) - textSize(text, room).y, 0.0F) / 2);
        ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), ImFloor(at),
                                            name_.replacing ? colours::kWarning : colours::kError, text.c_str(),
                                            nullptr, room);
    }
    ImGui::SetCursorPos(corner + (stacked ? px(0, kRowHeight + kGap) : ImVec2(room + px(kGap), 0)));
    if (button("Cancel", {"Close", "Esc"}, width)) open_ = false;
    ImGui::SameLine();
    if (name_.replacing) {
        if (!button("Replace", {"Write over the file that is there"}, width, Emphasis::Primary)) return;
        host.send(app::command::Save{*name_.replacing});
        open_ = false;
        return;
    }
    const Enabled enabled(!name_.text.empty());
    if (!saves) {
        if (button("Stamp", {"Hold an image or a pattern under the pointer, to put it into this world"}, width))
            accept(host, true);
        ImGui::SameLine();
    }
    if (button(saves ? "Save" : "Open",
               {saves ? "In the format that the ending names" : "Any format is known by its content", "Enter"}, width,
               Emphasis::Primary)) {
        accept(host);
    }
}

void FileDialog::drawPlace() {
    constexpr float kRecentWidth = 96;
    if (purpose_ == Purpose::Save) return browser_.drawPlace();
    if (recent_) {
        ImGui::Dummy({shareOfLine(1) - px(kRecentWidth + kGap), px(kRowHeight)});
        drawText(lastItem(), "The files that you last opened or saved", colours::kMuted);
    } else {
        browser_.drawPlace(px(kRecentWidth + kGap));
    }
    ImGui::SameLine();
    if (!button("Recent", {recent_ ? "Back to the folder" : "The files that you last opened or saved"}, 0,
                recent_ ? Emphasis::Chosen : Emphasis::Plain)) {
        return;
    }
    recent_ = recent_ ? std::nullopt : std::optional(RecentList(recentFiles_));
    name_.set("");
}

std::optional<std::string> FileDialog::drawFiles() {
    const float row = px(kRowHeight) + px(kGap);
    const float remark = dialogIsNarrow() ? row : 0;
    if (purpose_ == Purpose::Save) return browser_.drawEntries({0, -3 * row - remark}, name_.text);
    const float gap = px(kPadding);
    const float paneWidth = ImFloor(0.42F * shareOfLine(1));
    const ImVec2 list(-paneWidth - gap, -2 * row - remark);
    std::optional<std::string> pressed =
        recent_ ? recent_->draw(list, name_.text) : browser_.drawEntries(list, name_.text);
    ImGui::SameLine(0, gap);
    drawPreviewPane(*previews_, chosenFile(), {paneWidth, list.y});
    return pressed;
}

bool FileDialog::draw(Host& host) {
    const bool saves = purpose_ == Purpose::Save;
    if (browser_.update(kEntriesAPass)) {
        name_.set(name_.text);
        recent_.reset();
    }
    if (!beginDialog(saves ? "Save the world" : "Open a pattern, scene or image",
                     saves ? ImVec2(620, kHasFolders ? 500 : 0) : ImVec2(820, 540)))
        open_ = false;
    if (kHasFolders) drawPlace();
    const std::optional<std::string> pressed = kHasFolders ? drawFiles() : std::nullopt;
    if (pressed == name_.text) {
        accept(host);
    } else if (pressed) {
        name_.set(*pressed);
    }
    if (saves) drawFormats();
    const auto fileBeside = [&](int step) {
        return recent_ ? recent_->fileBeside(name_.text, step) : browser_.fileBeside(name_.text, step);
    };
    const Tip tip{kHasFolders
                      ? "Type a folder's path to go there; ~ is your home folder. Up and Down go through the files"
                      : "The name of the download"};
    if (name_.draw(kHasFolders ? "A name or a whole path" : "A name", tip, fileBeside)) accept(host);
    drawFooter(host);
    ImGui::End();
    return open_;
}

}  // namespace chromalife::ui
