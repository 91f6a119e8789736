// For RtAudio 5, which throws and counts its devices, and 6, which returns errors and gives its devices ids.
#include "sound/backend.hpp"

#if CHROMALIFE_HAS_RTAUDIO

#include <RtAudio.h>
#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <numeric>
#include <utility>

#include "core/clock.hpp"
#include "core/error.hpp"
#include "platform/sound_systems.hpp"

namespace chromalife::sound {
namespace {

constexpr unsigned kFramesAtATime = 512;
/// RtAudio has no word for a device that was unplugged. It stops calling, or it complains before every call.
constexpr double kLostAfterSeconds = 3;
thread_local bool complained = false;

const auto kNoteComplaint = [](auto /*type*/, const std::string& /*text*/) { complained = true; };

struct Port {
    unsigned id;
    RtAudio::DeviceInfo info;
};

#if RTAUDIO_VERSION_MAJOR >= 6

std::unique_ptr<RtAudio> newAudio(RtAudio::Api api) {
    return std::make_unique<RtAudio>(api, kNoteComplaint);
}
std::vector<unsigned> idsOf(RtAudio& audio) {
    return audio.getDeviceIds();
}
template <typename... Arguments>
void start(RtAudio& audio, Arguments... arguments) {
    if (audio.openStream(arguments...) != RTAUDIO_NO_ERROR || audio.startStream() != RTAUDIO_NO_ERROR)
        throw std::runtime_error(audio.getErrorText());
}

#else

std::unique_ptr<RtAudio> newAudio(RtAudio::Api api) {
    auto audio = std::make_unique<RtAudio>(api);
    audio->showWarnings(false);
    return audio;
}
std::vector<unsigned> idsOf(RtAudio& audio) {
    std::vector<unsigned> ids(audio.getDeviceCount());
    std::iota(ids.begin(), ids.end(), 0U);
    return ids;
}
template <typename... Arguments>
void start(RtAudio& audio, Arguments... arguments) {
    audio.openStream(arguments..., kNoteComplaint);
    audio.startStream();
}

#endif

template <typename Call>
void withOurErrors(const Call& call) {
    try {
        call();
    } catch (const std::runtime_error& error) {
        throw MachineError(fmt::format("RtAudio says: {}", error.what()));
    }
}

/// The devices of one API, and at most one stream.
class Audio {
public:
    explicit Audio(RtAudio::Api api) {
        withOurErrors([&] {
            audio_ = newAudio(api);
            for (const unsigned id : idsOf(*audio_)) {
                const RtAudio::DeviceInfo info = audio_->getDeviceInfo(id);
                if (!info.sampleRates.empty()) ports_.push_back({id, info});
            }
        });
    }

    const std::vector<Port>& ports() const { return ports_; }
    SampleFormat format() const { return format_; }

    void open(const Port& port, bool records) {
        const RtAudio::DeviceInfo& info = port.info;
        const unsigned channels = records && info.inputChannels > 0 ? info.inputChannels : info.outputChannels;
        RtAudio::StreamParameters parameters;
        parameters.deviceId = port.id;
        parameters.nChannels = std::min(channels, 2U);
        const unsigned rate = info.preferredSampleRate > 0 ? info.preferredSampleRate : info.sampleRates.back();
        format_ = {static_cast<int>(rate), static_cast<int>(parameters.nChannels)};
        RtAudio::StreamOptions options;
        options.streamName = "Chromalife";
        unsigned frames = kFramesAtATime;
        lastCall_ = secondsNow();
        withOurErrors([&] {
            start(*audio_, records ? nullptr : &parameters, records ? &parameters : nullptr, RTAUDIO_SINT16, rate,
                  &frames, &exchange, this, &options);
        });
    }

    std::vector<Sample> take() {
        std::unique_lock lock(mutex_);
        awaitCall(lock);
        return std::exchange(queue_, {});
    }
    bool waitForRoom() {
        std::unique_lock lock(mutex_);
        if (queuedSeconds() >= kOutputSeconds) awaitCall(lock);
        return queuedSeconds() < kOutputSeconds;
    }
    double give(std::span<const Sample> samples) {
        const std::lock_guard lock(mutex_);
        queue_.insert(queue_.end(), samples.begin(), samples.end());
        return queuedSeconds() + deviceSeconds_ - (secondsNow() - lastCall_);
    }

private:
    static int exchange(void* output, void* input, unsigned frames, double /*time*/, RtAudioStreamStatus /*status*/,
                        void* data) {
        Audio& self = *static_cast<Audio*>(data);
        const std::ptrdiff_t count = static_cast<std::ptrdiff_t>(frames) * self.format_.channels;
        if (output != nullptr) std::fill_n(static_cast<Sample*>(output), count, Sample{0});
        if (std::exchange(complained, false)) return 0;

        const std::lock_guard lock(self.mutex_);
        std::vector<Sample>& queue = self.queue_;
        if (const auto* heard = static_cast<const Sample*>(input)) {
            queue.insert(queue.end(), heard, heard + count);
        } else {
            const auto end = queue.begin() + std::min(count, std::ssize(queue));
            std::copy(queue.begin(), end, static_cast<Sample*>(output));
            queue.erase(queue.begin(), end);
            self.deviceSeconds_ = static_cast<double>(frames + self.audio_->getStreamLatency()) / self.format_.rate;
        }
        self.lastCall_ = secondsNow();
        self.called_.notify_one();
        return 0;
    }

    void awaitCall(std::unique_lock<std::mutex>& lock) {
        called_.wait_for(lock, kLongestWait);
        if (secondsNow() - lastCall_ > kLostAfterSeconds) throw MachineError("the device is not there");
    }
    double queuedSeconds() const { return static_cast<double>(queue_.size()) / format_.samplesPerSecond(); }

    std::vector<Port> ports_;
    SampleFormat format_;
    std::mutex mutex_;  ///< For the four below, which RtAudio's thread uses too.
    std::condition_variable called_;
    std::vector<Sample> queue_;
    double lastCall_ = 0;
    double deviceSeconds_ = 0;
    std::unique_ptr<RtAudio> audio_;  ///< Last, so that its thread ends first.
};

class RtInput : public Input {
public:
    RtInput(RtAudio::Api api, const Device& device) : audio_(api) {
        const auto port = std::ranges::find_if(audio_.ports(), [&](const Port& each) {
            return each.info.name == device.name && (each.info.inputChannels == 0) == device.monitor;
        });
        if (port == audio_.ports().end()) throw MachineError("the device is not there");
        audio_.open(*port, true);
    }

    SampleFormat format() const override { return audio_.format(); }
    std::vector<Sample> read() override { return audio_.take(); }

private:
    Audio audio_;
};

class RtOutput : public Output {
public:
    explicit RtOutput(RtAudio::Api api) : audio_(api) {
        const Port* chosen = nullptr;
        for (const Port& port : audio_.ports())
            if (port.info.outputChannels > 0 && (chosen == nullptr || port.info.isDefaultOutput)) chosen = &port;
        if (chosen == nullptr) throw MachineError("there is no output device");
        audio_.open(*chosen, false);
    }

    SampleFormat format() const override { return audio_.format(); }
    bool waitForRoom() override { return audio_.waitForRoom(); }
    double write(std::span<const Sample> samples) override { return audio_.give(samples); }

private:
    Audio audio_;
};

class RtBackend : public Backend {
public:
    explicit RtBackend(RtAudio::Api api) : api_(api) {}

    std::vector<Device> devices() const override {
        std::vector<Device> found;
        const Audio audio(api_);
        for (const auto& [id, info] : audio.ports()) {
            if (info.inputChannels > 0) {
                found.push_back({info.name, info.name, false, info.isDefaultInput});
            } else if (api_ == RtAudio::WINDOWS_WASAPI) {  // It alone can record from an output.
                found.push_back({info.name, "Monitor of " + info.name, true, info.isDefaultOutput});
            }
        }
        return found;
    }
    std::unique_ptr<Input> record(const Device& device) const override {
        return std::make_unique<RtInput>(api_, device);
    }
    std::unique_ptr<Output> play() const override { return std::make_unique<RtOutput>(api_); }

private:
    RtAudio::Api api_;
};

}  // namespace

std::unique_ptr<Backend> rtAudioBackend() {
    platform::silenceSoundSystems();
    std::vector<RtAudio::Api> apis;
    RtAudio::getCompiledApi(apis);
    if (CHROMALIFE_HAS_PULSE) std::erase(apis, RtAudio::LINUX_PULSE);
    for (const RtAudio::Api api : apis)
        if (!Audio(api).ports().empty()) return std::make_unique<RtBackend>(api);
    throw MachineError("no sound card was found");
}

}  // namespace chromalife::sound

#else

std::unique_ptr<chromalife::sound::Backend> chromalife::sound::rtAudioBackend() {
    return nullptr;
}

#endif
