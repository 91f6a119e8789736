#include "remote/midi_port.hpp"

#include "core/error.hpp"

#if CHROMALIFE_HAS_RTMIDI
#include <RtMidi.h>
#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <mutex>
#include <optional>

#include "core/text.hpp"
#include "platform/sound_systems.hpp"

namespace chromalife::remote {
namespace {

constexpr const char* kClientName = "Chromalife";

void silenceLibraries() {
    // RtMidi's constructor complains here before a handler can be set. Our own messages do not go this way.
    std::cerr.setstate(std::ios::failbit);
    platform::silenceSoundSystems();
}

/// RtMidi opens JACK with JackNoStartServer. Throws RtMidiError.
std::unique_ptr<RtMidiIn> openClient(RtMidi::Api api) {
    static std::once_flag silenced;
    std::call_once(silenced, silenceLibraries);
    return std::make_unique<RtMidiIn>(api, kClientName);
}

std::vector<std::string> portNames(RtMidiIn& client) {
    std::vector<std::string> names(client.getPortCount());
    for (unsigned index = 0; index < names.size(); ++index) names[index] = client.getPortName(index);
    return names;
}

class RtMidiConnection final : public MidiConnection {
public:
    RtMidiConnection(const MidiPort& port, Receiver receiver)
        : name_(port.name),
          receiver_(std::move(receiver)),
          client_(openClient(RtMidi::getCompiledApiByName(port.system))) {
        const std::vector<std::string> names = portNames(*client_);
        const auto found = std::ranges::find(names, name_);
        if (found == names.end()) throw RtMidiError("it has gone");
        client_->setCallback([](double /*seconds*/, std::vector<unsigned char>* message,
                                void* to) { (*static_cast<Receiver*>(to))(*message); },
                             &receiver_);
        client_->openPort(static_cast<unsigned>(found - names.begin()), "in");
        if (client_->getCurrentApi() == RtMidi::UNIX_JACK) jack_.emplace();
    }

    bool portIsThere() override {
        return !(jack_ && jack_->serverStopped()) && std::ranges::count(portNames(*client_), name_) > 0;
    }

private:
    std::string name_;
    Receiver receiver_;
    std::unique_ptr<RtMidiIn> client_;
    std::optional<platform::JackWatch> jack_;
};

}  // namespace

std::vector<MidiPort> findMidiPorts() {
    std::vector<RtMidi::Api> systems;
    RtMidi::getCompiledApi(systems);
    std::vector<MidiPort> ports;
    for (const RtMidi::Api system : systems) {
        try {
            for (std::string& name : portNames(*openClient(system))) {
                // One that has gone since they were counted has no name.
                if (!name.empty()) ports.push_back({std::move(name), RtMidi::getApiName(system)});
            }
        } catch (const RtMidiError&) {
            continue;  // This machine does not run it.
        }
    }
    return ports;
}

std::unique_ptr<MidiConnection> connectTo(const MidiPort& port, MidiConnection::Receiver receiver) {
    try {
        return std::make_unique<RtMidiConnection>(port, std::move(receiver));
    } catch (const RtMidiError& error) {
        throw MachineError(fmt::format("cannot open the MIDI port {}: {}", inQuotes(port.name), error.what()));
    }
}

}  // namespace chromalife::remote

#else

namespace chromalife::remote {
namespace {

constexpr const char* kNoMidi = "this build has no MIDI, which needs the library RtMidi";

}  // namespace

std::vector<MidiPort> findMidiPorts() {
    throw MachineError(kNoMidi);
}

std::unique_ptr<MidiConnection> connectTo(const MidiPort& /*port*/, MidiConnection::Receiver /*receiver*/) {
    throw MachineError(kNoMidi);
}

}  // namespace chromalife::remote

#endif
