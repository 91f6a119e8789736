#include "ui/dialogs/file_dialog.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"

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

FileDialog::FileDialog(Purpose purpose, const fs::path& folder, std::string name)
    : purpose_(purpose), name_{std::move(name)} {
    if (purpose == Purpose::Save) name_.text += kEndings.front().label;
    std::error_code ignored;
    browser_.goTo(fs::is_directory(folder, ignored) ? folder : fs::current_path(ignored));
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
    const float width = px(96);
    const ImVec2 corner = ImGui::GetCursorPos();
    const float room = shareOfLine(1) - (saves ? 2.0F : 3.0F) * (width + px(kGap));
    {
        const WithFont font(Font::Small);
        const std::string text = name_.remark();
        const ImVec2 at =
            ImGui::GetCursorScreenPos() + ImVec2(0, std::max(px(kRowHeight) - textSize(text, room).y, 0.0F) / 2);
        ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), ImFloor(at),
                                            name_.replacing ? colours::kWarning : colours::kError, text.c_str(),
                                            nullptr, room);
    }
    ImGui::SetCursorPosX(corner.x + room + px(kGap));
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

bool FileDialog::draw(Host& host) {
    const bool saves = purpose_ == Purpose::Save;
    if (browser_.update(kEntriesAPass)) name_.set(name_.text);
    if (!beginDialog(saves ? "Save the world" : "Open a pattern, scene or image", {620, 500})) open_ = false;
    browser_.drawPlace();
    const auto pressed = browser_.drawEntries(-(saves ? 3.0F : 2.0F) * (px(kRowHeight) + px(kGap)), name_.text);
    if (pressed == name_.text) {
        accept(host);
    } else if (pressed) {
        name_.set(*pressed);
    }
    if (saves) drawFormats();
    if (name_.draw("A name or a whole path", {"Type a folder's path to go there; ~ is your home folder"})) accept(host);
    drawFooter(host);
    ImGui::End();
    return open_;
}

}  // namespace chromalife::ui
