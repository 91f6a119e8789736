#include "ui/panels/sound_panel.hpp"

#include <cctype>

#include "platform/file_io.hpp"
#include "sound/source.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/sound_meter.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

std::string soundSentence(std::string message) {
    if (message.empty()) return message;
    message.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(message.front())));
    return message + '.';
}

/// A title, and a smaller line that says what it is.
bool drawSoundChoice(std::string_view title, std::string_view detail, bool chosen) {
    const bool pressed = blankButton("choice", {shareOfLine(1), px(detail.empty() ? kRowHeight : kRowHeight + 16)},
                                     chosen ? Emphasis::Chosen : Emphasis::Quiet);
    const ImRect box(lastItem().Min + px(9, 0), lastItem().Max - px(9, 0));
    drawText({box.Min, box.GetTR() + px(0, kRowHeight)}, title, colours::kText);
    const WithFont font(Font::Small);
    drawText({box.Min + px(0, kRowHeight - 6), box.Max - px(0, 5)}, detail, colours::kMuted);
    return pressed;
}

std::string_view whatItHears(const sound::Device& device) {
    if (device.monitor) return device.isDefault ? "What this computer is playing" : "What is played on that output";
    return device.isDefault ? "The usual microphone or input" : "A microphone or input";
}

}  // namespace

std::optional<ListenRequest> SoundPanel::drawChoices(const Listener& listener) {
    using Kind = ListenRequest::Kind;
    if (choosingFile_) {
        const auto file = files_.draw();
        return file ? std::optional(ListenRequest{Kind::File, platform::utf8(*file)}) : std::nullopt;
    }
    const sound::Source* source = listener.source();
    std::optional<ListenRequest> choice;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    if (drawSoundChoice("Off", "", source == nullptr)) choice = {Kind::Off};
    for (const sound::Device& device : listener.devices()) {
        ImGui::PushID(&device);
        if (drawSoundChoice(device.title, whatItHears(device), source != nullptr && source->device() == device.name))
            choice = {Kind::Device, device.name};
        ImGui::PopID();
    }
    ImGui::PushID("file");
    if (drawSoundChoice("A file…", "Played aloud, over and over", source != nullptr && source->device().empty())) {
        choosingFile_ = true;
        files_.begin();
    }
    ImGui::PopID();
    ImGui::PopStyleVar();
    ImGui::Indent(px(9));
    note(soundSentence(listener.whyNoDevices()));
    ImGui::Unindent(px(9));
    return choice;
}

void SoundPanel::drawPicker(Host& host) {
    constexpr const char* kPopup = "sources";
    const sound::Source* source = host.listener().source();
    const bool opens = blankButton("source", {shareOfLine(1), px(kRowHeight)}, Emphasis::Plain);
    nameControl("sound source");
    const ImRect box = lastItem();
    drawText({box.Min + px(9, 0), box.Max - px(26, 0)}, source != nullptr ? source->title() : "Off", colours::kText);
    drawIcon(Icon::Chevron, {box.Max.x - px(15), box.GetCenter().y}, colours::kMuted);
    tooltip({"A microphone, what this computer is playing, or a file. Nothing is listened to until you choose"});
    if (opens) {
        choosingFile_ = false;
        host.send(ListenRequest{ListenRequest::Kind::ListDevices});
        ImGui::OpenPopup(kPopup);
    }
    if (!ImGui::IsPopupOpen(kPopup)) return;

    const float room = ImGui::GetIO().DisplaySize.y - box.Max.y - px(2 * kMargin);
    const float width = std::min(px(340), box.Max.x);
    ImGui::SetNextWindowPos({box.Max.x - width, box.Max.y + px(4)});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(room, px(kRowHeight))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kGap, kGap));
    const bool open = ImGui::BeginPopup(kPopup, ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return;
    const std::optional<ListenRequest> choice = drawChoices(host.listener());
    if (choice) host.send(*choice);
    // While the path's field has the keyboard, the window's own Esc does not get here.
    if (choice || compat::keyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void SoundPanel::draw(Host& host) {
    section("Listen to");
    drawPicker(host);
    soundMeter(host.session().sound());
    note(soundSentence(host.listener().trouble()), colours::kWarning);
}

}  // namespace chromalife::ui
