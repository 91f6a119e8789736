// The ways to a machine's sound devices. Every call may throw MachineError, and a stream does once its device is gone.
#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <vector>

#include "sound/device.hpp"
#include "sound/samples.hpp"

namespace chromalife::sound {

/// No call of an open stream waits for longer, so that its thread can be ended.
inline constexpr std::chrono::milliseconds kLongestWait{50};
/// How much sound an output holds ready, against a busy machine.
inline constexpr double kOutputSeconds = 0.2;
/// How often a device that has gone is looked for.
inline constexpr double kRetrySeconds = 1;

class Input {
public:
    virtual ~Input() = default;

    virtual SampleFormat format() const = 0;
    /// What has come since the last call, which may be nothing.
    virtual std::vector<Sample> read() = 0;
};

class Output {
public:
    virtual ~Output() = default;

    virtual SampleFormat format() const = 0;
    /// Returns whether it wants more.
    virtual bool waitForRoom() = 0;
    /// Returns the seconds until the last of them is heard.
    virtual double write(std::span<const Sample> samples) = 0;
};

/// Holds nothing open itself, so it outlasts a server's restart.
class Backend {
public:
    virtual ~Backend() = default;

    virtual std::vector<Device> devices() const = 0;
    virtual std::unique_ptr<Input> record(const Device& device) const = 0;
    /// On the default output.
    virtual std::unique_ptr<Output> play() const = 0;
};

/// PulseAudio, which PipeWire also speaks. Null in a build without libpulse.
std::unique_ptr<Backend> pulseBackend();
/// WASAPI, Core Audio, JACK or ALSA: the first that has a device. Null in a build without RtAudio.
std::unique_ptr<Backend> rtAudioBackend();
/// The first of those that works.
std::unique_ptr<Backend> findBackend();

}  // namespace chromalife::sound
