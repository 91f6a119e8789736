// All that touches RtMidi.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace chromalife::remote {

struct MidiPort {
    std::string name;
    std::string system;  ///< Such as "alsa" or "jack".

    friend bool operator==(const MidiPort&, const MidiPort&) = default;
};

/// Those that can be listened to, of every system that is running: none is started. Throws MachineError in a build
/// without RtMidi.
std::vector<MidiPort> findMidiPorts();

/// A port that is listened to for as long as this lives.
class MidiConnection {
public:
    /// It is called on the system's own thread.
    using Receiver = std::function<void(std::span<const unsigned char> message)>;

    virtual ~MidiConnection() = default;
    /// Once it is not, the connection is dead, even if the port comes back.
    virtual bool portIsThere() = 0;
};

/// Throws MachineError.
std::unique_ptr<MidiConnection> connectTo(const MidiPort& port, MidiConnection::Receiver receiver);

}  // namespace chromalife::remote
