#include "ui/panels/show/sound_panel.hpp"

#include "platform/file_io.hpp"
#include "sound/source.hpp"
#include "ui/widgets/dropdown.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/sound_meter.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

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
    int index = 0;
    if (dropdownRow(index++, "Off", "", source == nullptr)) choice = {Kind::Off};
    // Above the devices, whose coming must not put a microphone under a pointer that is aimed at this.
    if (dropdownRow(index++, "A file…", "Played aloud, over and over", !listener.file().empty())) {
        choosingFile_ = true;
        files_.begin();
    }
    for (const sound::Device& device : listener.devices()) {
        const bool chosen = source != nullptr && source->device() == device.name;
        if (dropdownRow(index++, device.title, whatItHears(device), chosen)) choice = {Kind::Device, device.name};
    }
    if (listener.devices().empty())
        dropdownNote(listener.listing() ? "Looking for devices…" : capitalised(listener.whyNoDevices()) + '.');
    return choice;
}

void SoundPanel::drawPicker(Host& host) {
    constexpr const char* kName = "sound source";
    const Listener& listener = host.listener();
    const std::string title = listener.source() != nullptr ? listener.source()->title() : "Off";
    if (dropdownButton(
            kName, listener.opening() ? "Opening…" : title,
            {"A microphone, what this computer is playing, or a file. Nothing is listened to until you choose"})) {
        choosingFile_ = false;
        host.send(ListenRequest{ListenRequest::Kind::ListDevices});
    }
    if (!beginDropdown(kName, px(340, 0))) return;
    const std::optional<ListenRequest> choice = drawChoices(listener);
    if (choice) host.send(*choice);
    endDropdown(choice.has_value());
}

void SoundPanel::draw(Host& host) {
    section("Listen to");
    drawPicker(host);
    soundMeter(host.session().sound());
    const std::string& trouble = host.listener().trouble();
    note(trouble.empty() ? "" : capitalised(trouble) + '.', colours::kWarning);
}

}  // namespace chromalife::ui
