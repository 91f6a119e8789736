#include "ui/dialogs/file_dialog.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"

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
    enter(fs::is_directory(folder, ignored) ? folder : fs::current_path(ignored));
}

void FileDialog::enter(const fs::path& folder) {
    folder_ = folder;
    listing_ = FolderListing(folder);
    name_.set(name_.text);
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
    const fs::path path = typedPath(folder_, name_.text);
    std::error_code error;
    if (fs::is_directory(path, error)) {
        nextFolder_ = path;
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

void FileDialog::drawPlace() {
    if (const Enabled enabled(folder_.has_relative_path());
        iconButton(Icon::Up, {"The folder above"}, Emphasis::Plain)) {
        nextFolder_ = folder_.parent_path();
    }
    ImGui::SameLine();
    const fs::path home = platform::homeFolder();
    if (const Enabled enabled(!home.empty()); iconButton(Icon::Home, {"Your home folder"}, Emphasis::Plain))
        nextFolder_ = home;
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

void FileDialog::drawEntry(Host& host, const FolderListing::Entry& entry) {
    const bool chosen = !entry.folder && entry.name == name_.text;
    const bool pressed =
        blankButton("entry", {shareOfLine(1), px(kRowHeight)}, chosen ? Emphasis::Chosen : Emphasis::Quiet);
    const ImRect box = lastItem();
    drawIcon(entry.folder ? Icon::Folder : Icon::File, {box.Min.x + px(16), box.GetCenter().y},
             entry.folder ? colours::kAccent : colours::kMuted);
    drawText({box.Min + px(34, 0), box.Max - px(6, 0)}, entry.name, colours::kText);
    if (!pressed) return;
    if (entry.folder) {
        // The second half of a double click would land in the folder that the first half opened.
        if (ImGui::GetIO().MouseClickedLastCount[0] < 2) nextFolder_ = folder_ / platform::pathFromUtf8(entry.name);
    } else if (chosen) {
        accept(host);
    } else {
        name_.set(entry.name);
    }
}

void FileDialog::drawEntries(Host& host, float height) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kWell);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kGap, kGap));
    compat::beginRegion("entries", {0, height});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const auto& entries = listing_.entries();
    if (listing_.error()) note("This folder cannot be read: " + listing_.error().message(), colours::kError);
    if (!listing_.complete()) {
        note(fmt::format("Reading the folder: {} entries so far", withCommas(entries.size())));
    } else {
        if (entries.empty() && !listing_.error()) note("This folder is empty.");
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries.size()), px(kRowHeight));
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                ImGui::PushID(index);
                drawEntry(host, entries[index]);
                ImGui::PopID();
            }
        }
    }
    if (nextFolder_) ImGui::SetScrollY(0);
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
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
    if (nextFolder_) enter(*std::exchange(nextFolder_, std::nullopt));
    listing_.readMore(kEntriesAPass);
    if (!beginDialog(saves ? "Save the world" : "Open a pattern, scene or image", {620, 500})) open_ = false;
    drawPlace();
    drawEntries(host, -(saves ? 3.0F : 2.0F) * (px(kRowHeight) + px(kGap)));
    if (saves) drawFormats();
    if (name_.draw("A name or a whole path", {"Type a folder's path to go there; ~ is your home folder"})) accept(host);
    drawFooter(host);
    ImGui::End();
    return open_;
}

}  // namespace chromalife::ui
