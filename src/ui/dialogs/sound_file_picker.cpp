#include "ui/dialogs/sound_file_picker.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr int kSoundEntriesAPass = 20'000;

/// A file with another ending can still be typed.
bool looksLikeSound(const std::string& name) {
    constexpr auto kSoundEndings =
        std::to_array<std::string_view>({".aac", ".aif", ".aiff", ".flac", ".m4a", ".mka", ".mkv", ".mov", ".mp3",
                                         ".mp4", ".oga", ".ogg", ".opus", ".wav", ".webm", ".wma"});
    const std::string lower = lowerCase(name);
    return std::ranges::any_of(kSoundEndings, [&](std::string_view ending) { return lower.ends_with(ending); });
}

}  // namespace

void SoundFilePicker::begin() {
    std::error_code ignored;
    enter(folder_.empty() ? std::filesystem::current_path(ignored) : folder_);
}

void SoundFilePicker::enter(const std::filesystem::path& folder) {
    folder_ = folder;
    listing_ = FolderListing(folder);
    entries_.reset();
    name_.set("");
}

void SoundFilePicker::readMore() {
    if (entries_) return;
    listing_.readMore(kSoundEntriesAPass);
    if (!listing_.complete()) return;
    entries_ = listing_.entries();
    std::erase_if(*entries_, [](const auto& entry) { return !entry.folder && !looksLikeSound(entry.name); });
}

std::optional<std::filesystem::path> SoundFilePicker::drawEntries() const {
    if (listing_.error()) note("This folder cannot be read: " + listing_.error().message(), colours::kError);
    if (!entries_) return std::nullopt;
    if (entries_->empty() && !listing_.error()) note("There are no sound files here.");
    std::optional<std::filesystem::path> pressed;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_->size()), px(kRowHeight));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const FolderListing::Entry& entry = (*entries_)[index];
            ImGui::PushID(index);
            if (blankButton("entry", {shareOfLine(1), px(kRowHeight)}, Emphasis::Quiet))
                pressed = folder_ / platform::pathFromUtf8(entry.name);
            ImGui::PopID();
            const ImRect row = lastItem();
            drawIcon(entry.folder ? Icon::Folder : Icon::Play, {row.Min.x + px(14), row.GetCenter().y},
                     entry.folder ? colours::kAccent : colours::kMuted);
            drawText({row.Min + px(34, 0), row.Max - px(6, 0)}, entry.name, colours::kText);
        }
    }
    // The second half of a double click would land in the folder that the first half opened.
    return ImGui::GetIO().MouseClickedLastCount[0] < 2 ? pressed : std::nullopt;
}

std::optional<std::filesystem::path> SoundFilePicker::draw() {
    readMore();
    std::optional<std::filesystem::path> chosen;
    if (const Enabled enabled(folder_.has_relative_path()); iconButton(Icon::Up, {"The folder above"}, Emphasis::Plain))
        chosen = folder_.parent_path();
    ImGui::SameLine();
    ImGui::Dummy({shareOfLine(1), px(kRowHeight)});
    drawText(lastItem(), platform::utf8(folder_.has_filename() ? folder_.filename() : folder_), colours::kMuted);

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    compat::beginRegion("files", {0, px(7 * kRowHeight)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (name_.takesFocus) ImGui::SetScrollY(0);
    if (auto pressed = drawEntries()) chosen = std::move(pressed);
    ImGui::PopStyleVar(2);
    ImGui::EndChild();
    if (name_.draw("Or type a path", {"Of a file or a folder; ~ is your home folder"}) && !name_.text.empty())
        chosen = typedPath(folder_, name_.text);

    std::error_code ignored;
    if (!chosen || !std::filesystem::is_directory(*chosen, ignored)) return chosen;
    enter(*chosen);
    return std::nullopt;
}

}  // namespace chromalife::ui
