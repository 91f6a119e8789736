#include "ui/dialogs/file_name_field.hpp"

#include <utility>

#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "ui/dialogs/files.hpp"

namespace chromalife::ui {

void FileNameField::set(std::string name) {
    *this = {std::move(name)};
}

void FileNameField::setEnding(std::string_view ending) {
    std::filesystem::path path = platform::pathFromUtf8(text);
    if (!path.has_filename()) path /= fileStemFor("");
    set(platform::utf8(path.replace_extension(ending)));
}

std::string FileNameField::remark() const {
    return replacing ? inQuotes(platform::utf8(replacing->filename())) + " exists. Replace it?" : problem;
}

bool FileNameField::draw(const char* hint, const Tip& tip) {
    // While the question stands, Enter must not answer it by accident.
    if (std::exchange(takesFocus, false) && !replacing) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(shareOfLine(1));
    const bool entered = ImGui::InputTextWithHint(
        "##name", hint, &text, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemEdited()) {
        problem.clear();
        replacing.reset();
    }
    ringIfActive();
    tooltip(tip);
    return entered;
}

}  // namespace chromalife::ui
