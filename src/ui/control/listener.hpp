#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/notices.hpp"
#include "core/sound_signals.hpp"
#include "platform/background.hpp"
#include "sound/device.hpp"

namespace chromalife::sound {
class Source;
}

namespace chromalife::ui {

struct ListenRequest {
    enum class Kind { Off, Device, File, ListDevices };
    Kind kind = Kind::Off;
    std::string name;  ///< Of the device or the file.

    friend bool operator==(const ListenRequest&, const ListenRequest&) = default;
};

/// The window's ear: the one source of sound, if there is one, and the notices about it. It opens nothing unasked.
class Listener {
public:
    /// This opens it at once. Throws InputError and MachineError.
    Listener(const std::optional<std::string>& fileOrDevice, app::NoticeQueue& notices);
    ~Listener();

    /// Call once a frame. Nothing unless it is listening. Sound keeps its own time.
    std::optional<SoundSignals> advance(double elapsedSeconds);
    /// Whether it needs frames: it has a source, or news of a request is on its way to the screen.
    bool listening() const { return source_ != nullptr || framesOwed_ > 0; }
    /// Works in the background, since a server may take seconds to answer. A failure becomes a notice, and leaves the
    /// source as it was.
    void apply(const ListenRequest& request);

    /// Null if there is none.
    const sound::Source* source() const { return source_.get(); }
    /// The whole path of the file that is playing, or empty.
    const std::filesystem::path& file() const { return file_; }
    /// Whether another source is being opened.
    bool opening() const { return wanted_.has_value(); }
    /// What is wrong with the source; empty if nothing is.
    const std::string& trouble() const { return trouble_; }
    /// As they were when they were last listed, or else why there are none.
    const std::vector<sound::Device>& devices() const { return devices_; }
    const std::string& whyNoDevices() const { return whyNoDevices_; }
    bool listing() const { return listing_; }

private:
    void use(std::unique_ptr<sound::Source> source, const ListenRequest& request);
    void open(const ListenRequest& request);
    void close(std::unique_ptr<sound::Source> source);
    void listDevices();

    app::NoticeQueue& notices_;
    std::unique_ptr<sound::Source> source_;
    std::filesystem::path file_;
    std::optional<ListenRequest> wanted_;  ///< The latest request, while it is being opened.
    std::string trouble_;
    std::vector<sound::Device> devices_;
    std::string whyNoDevices_;
    bool listing_ = false;
    int framesOwed_ = 0;
    platform::Background background_;
};

}  // namespace chromalife::ui
