#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/notices.hpp"
#include "core/sound_signals.hpp"
#include "sound/device.hpp"

namespace chromalife::sound {
class Source;
}

namespace chromalife::ui {

struct ListenRequest {
    enum class Kind { Off, Device, File, ListDevices };
    Kind kind = Kind::Off;
    std::string name;  ///< Of the device or the file.
};

/// The window's ear: the one source of sound, if there is one, and the notices about it. It opens nothing unasked.
class Listener {
public:
    /// Throws InputError and MachineError.
    Listener(const std::optional<std::string>& fileOrDevice, app::NoticeQueue& notices);
    ~Listener();

    /// Call once a frame. Nothing unless it is listening. Sound keeps its own time.
    std::optional<SoundSignals> advance(double elapsedSeconds);
    bool listening() const { return source_ != nullptr; }
    /// If it throws, the source is as it was.
    void apply(const ListenRequest& request);

    /// Null unless it is listening.
    const sound::Source* source() const { return source_.get(); }
    /// What is wrong with the source; empty if nothing is.
    const std::string& trouble() const { return trouble_; }
    /// As they were when they were last listed, or else why there are none.
    const std::vector<sound::Device>& devices() const { return devices_; }
    const std::string& whyNoDevices() const { return whyNoDevices_; }

private:
    void use(std::unique_ptr<sound::Source> source);

    app::NoticeQueue& notices_;
    std::unique_ptr<sound::Source> source_;
    std::string trouble_;
    std::vector<sound::Device> devices_;
    std::string whyNoDevices_;
};

}  // namespace chromalife::ui
