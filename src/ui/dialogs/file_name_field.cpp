#include "ui/dialogs/file_name_field.hpp"

#include <utility>

#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "ui/dialogs/files.hpp"

namespace chromalife::ui {
namespace {

int stepThroughNames(ImGuiInputTextCallbackData* field) {
    const auto& stepper = *static_cast<const FileNameField::Stepper*>(field->UserData);
    if (const std::optional<std::string> name = stepper(field->EventKey == ImGuiKey_UpArrow ? -1 : 1)) {
        field->DeleteChars(0, field->BufTextLen);
        field->InsertChars(0, name->c_str());
        field->SelectAll();
    }
    return 0;
}

}  // namespace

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

bool FileNameField::draw(const char* hint, const Tip& tip, Stepper stepper) {
    // While the question stands, Enter must not answer it by accident.
    // A phone's keyboard would cover the buttons.
    if (std::exchange(takesFocus, false) && !replacing && !compact()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(shareOfLine(1));
    const ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll |
                                      (stepper ? ImGuiInputTextFlags_CallbackHistory : ImGuiInputTextFlags_None);
    const bool entered = ImGui::InputTextWithHint("##name", hint, &text, flags, stepThroughNames, &stepper);
    if (ImGui::IsItemEdited()) {
        problem.clear();
        replacing.reset();
    }
    ringIfActive();
    tooltip(tip);
    return entered;
}

}  // namespace chromalife::ui
