#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "core/sound_signals.hpp"
#include "sound/signal_queue.hpp"

namespace chromalife::sound {

/// What a source's thread has to tell.
class Report {
public:
    SignalQueue signals;

    /// What is wrong at present; empty if all is well.
    std::string trouble() const;
    void setTrouble(std::string trouble);

private:
    mutable std::mutex mutex_;
    std::string trouble_;
};

/// The work of a source, in steps of a fraction of a second each.
class Feed {
public:
    virtual ~Feed() = default;
    /// An Error that it throws is final.
    virtual void step(Report& report) = 0;
};

/// Sound as it happens, analysed on a thread of its own.
class Source {
public:
    /// `wanted` is as for chooseDevice(). A device that goes away is waited for. Throws InputError and MachineError.
    static std::unique_ptr<Source> listenTo(std::string_view wanted);
    /// Again and again: aloud if there is an output, and by the clock if not. Throws InputError and MachineError.
    static std::unique_ptr<Source> play(const std::filesystem::path& file);

    /// `device` is empty for a file.
    Source(std::string title, std::string device, std::unique_ptr<Feed> feed);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source();

    const std::string& title() const { return title_; }
    /// The name of the device that was chosen; empty for a file.
    const std::string& device() const { return device_; }
    /// For the frame that starts now. Each beat is given once.
    SoundSignals take();
    std::string trouble() const { return report_.trouble(); }

private:
    std::string title_;
    std::string device_;
    Report report_;
    std::atomic<bool> ending_ = false;
    std::thread thread_;
};

/// Whether what was asked for is a file, or is written like one, rather than a device.
bool namesFile(std::string_view fileOrDevice);

}  // namespace chromalife::sound
