#include "remote/midi_port.hpp"

#include "core/error.hpp"

#if CHROMALIFE_HAS_RTMIDI
#include <RtMidi.h>
#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <mutex>

#include "core/text.hpp"

#ifndef _WIN32
#include <dlfcn.h>
#endif

namespace chromalife::remote {
namespace {

constexpr const char* kClientName = "Chromalife";

#ifndef _WIN32
void ignoreJack(const char* /*text*/) {}
void ignoreAlsa(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/, const char* /*format*/,
                ...) {}

/// Calls a library's function for setting a handler, if RtMidi was built with that library.
template <typename Result, typename Handler>
void setHandler(const char* setter, Handler* handler) {
    if (void* found = dlsym(RTLD_DEFAULT, setter)) reinterpret_cast<Result (*)(Handler*)>(found)(handler);
}
#endif

/// Each of these libraries prints several lines about a system that is merely not running.
void silenceLibraries() {
    // RtMidi's constructor writes here before a handler can be set. Our own messages do not go this way.
    std::cerr.setstate(std::ios::failbit);
#ifndef _WIN32
    setHandler<int>("snd_lib_error_set_handler", ignoreAlsa);
    setHandler<void>("jack_set_error_function", ignoreJack);
    setHandler<void>("jack_set_info_function", ignoreJack);
#endif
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
    }

    bool portIsThere() override { return std::ranges::count(portNames(*client_), name_) > 0; }

private:
    std::string name_;
    Receiver receiver_;
    std::unique_ptr<RtMidiIn> client_;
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
