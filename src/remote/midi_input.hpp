#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "remote/midi_message.hpp"
#include "remote/midi_port.hpp"

namespace chromalife::remote {

/// A row for each, its name first. Throws MachineError, also if there are none.
std::vector<std::vector<std::string>> describeMidiPorts();
/// Chooses and throws as matchDevice() does.
MidiPort chooseMidiPort(const std::vector<MidiPort>& ports, std::string_view choice);
/// Whether one may be the other, plugged in again: ALSA ends a name with numbers that it gives out afresh.
bool sameDevice(const MidiPort& one, const MidiPort& other);

/// Listens to a controller for as long as it lives, and finds it again if it is unplugged.
class MidiInput {
public:
    /// These are called on other threads.
    struct Handlers {
        std::function<void(const MidiEvent&)> hear;
        std::function<void(bool plugged)> notePlugged;
    };

    /// Throws as chooseMidiPort() and connectTo() do.
    MidiInput(std::string_view choice, Handlers handlers);
    ~MidiInput();

    /// As it was when it was chosen.
    const MidiPort& port() const { return port_; }

private:
    void connect(const MidiPort& port);
    void lookForPort();
    void watch();

    Handlers handlers_;
    std::vector<MidiPort> others_;  ///< Those that were there beside it. One may be its twin.
    MidiPort port_;
    std::unique_ptr<MidiConnection> connection_;  ///< Null while it is unplugged.
    std::mutex mutex_;
    std::condition_variable stop_;
    bool stopping_ = false;
    std::thread watcher_;
};

}  // namespace chromalife::remote
