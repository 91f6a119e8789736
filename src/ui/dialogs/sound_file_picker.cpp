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

SoundFilePicker::SoundFilePicker() : browser_("There are no sound files here.", looksLikeSound) {}

void SoundFilePicker::begin() {
    std::error_code ignored;
    browser_.goTo(browser_.folder().empty() ? std::filesystem::current_path(ignored) : browser_.folder());
}

std::optional<std::filesystem::path> SoundFilePicker::draw() {
    if (browser_.update(kSoundEntriesAPass)) name_.set("");
    browser_.drawPlace();
    const std::optional<std::string> pressed = browser_.drawEntries(px(0, 7 * kRowHeight + 2 * kGap));
    const bool typed = name_.draw("Or type a path", {"Of a file or a folder; ~ is your home folder"});
    // One click chooses, so the second half of a double click on a folder must not.
    if (pressed && ImGui::GetIO().MouseClickedLastCount[0] < 2)
        return browser_.folder() / platform::pathFromUtf8(*pressed);
    if (!typed || name_.text.empty()) return std::nullopt;

    const std::filesystem::path path = typedPath(browser_.folder(), name_.text);
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) return path;
    browser_.goTo(path);
    return std::nullopt;
}

}  // namespace chromalife::ui
