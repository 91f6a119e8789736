#include "remote/midi_input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/device_choice.hpp"
#include "core/failure.hpp"

namespace chromalife::remote {
namespace {

/// RtMidi does not tell of a port that goes. This is less than it takes to unplug a controller and plug it in again.
constexpr std::chrono::milliseconds kBetweenChecks(200);
/// Looking for a port opens a client of every system, which costs more.
constexpr std::chrono::milliseconds kBetweenSearches(1000);
constexpr DeviceKind kMidiPort{"MIDI port", "midi", "there are no MIDI ports; is a controller plugged in?"};

}  // namespace

std::vector<std::vector<std::string>> describeMidiPorts() {
    std::vector<std::vector<std::string>> rows;
    for (const MidiPort& port : findMidiPorts())
        rows.push_back({port.name, fmt::format("port {}, through {}", rows.size(), port.system)});
    if (rows.empty()) throw MachineError(kMidiPort.lack);
    return rows;
}

MidiPort chooseMidiPort(const std::vector<MidiPort>& ports, std::string_view choice) {
    std::vector<DeviceLabel> labels;
    labels.reserve(ports.size());
    for (const MidiPort& port : ports) labels.push_back({port.name, port.name});
    return ports[matchDevice(labels, choice, kMidiPort)];
}

bool sameDevice(const MidiPort& one, const MidiPort& other) {
    const auto lasting = [](const MidiPort& port) {
        return port.system == "alsa" ? port.name.substr(0, port.name.rfind(' ')) : port.name;
    };
    return one.system == other.system && lasting(one) == lasting(other);
}

MidiInput::MidiInput(std::string_view choice, Handlers handlers)
    : handlers_(std::move(handlers)), others_(findMidiPorts()), port_(chooseMidiPort(others_, choice)) {
    std::erase(others_, port_);
    connect(port_);
    watcher_ = std::thread([this] { watch(); });
}

MidiInput::~MidiInput() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    stop_.notify_one();
    watcher_.join();
}

void MidiInput::connect(const MidiPort& port) {
    connection_ = connectTo(port, [this](std::span<const unsigned char> message) {
        if (const std::optional<MidiEvent> event = readMidiMessage(message)) handlers_.hear(*event);
    });
}

void MidiInput::lookForPort() {
    for (const MidiPort& port : findMidiPorts()) {
        if (!sameDevice(port, port_) || std::ranges::count(others_, port) > 0) continue;
        // A device that is only just there may not open until the next time.
        if (!failureOf([&] { connect(port); })) return handlers_.notePlugged(true);
    }
}

void MidiInput::watch() {
    std::unique_lock lock(mutex_);
    while (!stop_.wait_for(lock, connection_ ? kBetweenChecks : kBetweenSearches, [this] { return stopping_; })) {
        if (!connection_) {
            lookForPort();
        } else if (!connection_->portIsThere()) {
            connection_.reset();
            handlers_.notePlugged(false);
        }
    }
}

}  // namespace chromalife::remote
