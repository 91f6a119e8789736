// RtAudio also speaks PulseAudio, but it hides the sources' names, cannot say when a sample will be heard, and lets the
// server move a recording to another microphone unasked.
#include "sound/backend.hpp"

#if CHROMALIFE_HAS_PULSE

#include <fmt/core.h>
#include <pulse/pulseaudio.h>

#include <functional>

#include "core/clock.hpp"
#include "core/error.hpp"

namespace chromalife::sound {
namespace {

constexpr SampleFormat kFormat;
constexpr pa_sample_spec kSpec{PA_SAMPLE_S16NE, kFormat.rate, kFormat.channels};
constexpr double kFragmentSeconds = 0.008;
constexpr double kAnswerSeconds = 5;
constexpr auto kServerChooses = static_cast<std::uint32_t>(-1);

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

/// A connection to the server. Its callbacks run only within its own calls, on the caller's thread.
class Connection {
public:
    Connection()
        : loop_(pa_mainloop_new(), pa_mainloop_free),
          context_(loop_ ? pa_context_new(pa_mainloop_get_api(loop_.get()), "Chromalife") : nullptr,
                   [](pa_context* context) {
                       pa_context_disconnect(context);
                       pa_context_unref(context);
                   }) {
        if (!context_) throw MachineError("PulseAudio's library cannot start");
        if (pa_context_connect(context(), nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0) fail();
        await([&] { return pa_context_get_state(context()) == PA_CONTEXT_READY; });
    }

    pa_context* context() const { return context_.get(); }

    /// Waits for news from the server, for at most kLongestWait.
    void turn() const {
        pa_mainloop_prepare(loop_.get(), std::chrono::microseconds(kLongestWait).count());
        if (pa_mainloop_poll(loop_.get()) >= 0) pa_mainloop_dispatch(loop_.get());
        if (!PA_CONTEXT_IS_GOOD(pa_context_get_state(context()))) fail();
    }
    void await(const std::function<bool()>& done) const {
        for (const double limit = secondsNow() + kAnswerSeconds; !done(); turn())
            if (secondsNow() > limit) throw MachineError("PulseAudio does not answer");
    }
    void complete(pa_operation* started) const {
        if (started == nullptr) fail();
        const Owned<pa_operation> operation(started, pa_operation_unref);
        await([&] { return pa_operation_get_state(started) != PA_OPERATION_RUNNING; });
    }
    [[noreturn]] void fail() const {
        const int error = pa_context_errno(context());
        if (error == PA_ERR_CONNECTIONREFUSED) throw MachineError("no PulseAudio or PipeWire server is running");
        if (error == PA_ERR_NOENTITY || error == PA_ERR_KILLED) throw MachineError("the device is not there");
        throw MachineError(fmt::format("PulseAudio says: {}", pa_strerror(error)));
    }

private:
    Owned<pa_mainloop> loop_;
    Owned<pa_context> context_;
};

class Stream {
public:
    explicit Stream(const char* purpose)
        : stream_(pa_stream_new(connection_.context(), purpose, &kSpec, nullptr), pa_stream_unref) {
        if (!stream_) connection_.fail();
    }

    pa_stream* get() const { return stream_.get(); }
    void check(bool succeeded) const {
        if (!succeeded || !PA_STREAM_IS_GOOD(pa_stream_get_state(get()))) connection_.fail();
    }
    void awaitReady() const {
        connection_.await([&] {
            check(true);
            return pa_stream_get_state(get()) == PA_STREAM_READY;
        });
    }
    void turn() const {
        connection_.turn();
        check(true);
    }

private:
    Connection connection_;
    Owned<pa_stream> stream_;
};

/// The server heeds the length that suits the stream's direction.
pa_buffer_attr bufferOf(double seconds) {
    const auto bytes =
        static_cast<std::uint32_t>(pa_usec_to_bytes(static_cast<pa_usec_t>(seconds * PA_USEC_PER_SEC), &kSpec));
    return {.maxlength = kServerChooses,
            .tlength = bytes,
            .prebuf = kServerChooses,
            .minreq = kServerChooses,
            .fragsize = bytes};
}

class PulseInput : public Input {
public:
    explicit PulseInput(const Device& device) {
        const pa_buffer_attr buffer = bufferOf(kFragmentSeconds);
        const auto flags = static_cast<pa_stream_flags_t>(PA_STREAM_ADJUST_LATENCY | PA_STREAM_DONT_MOVE);
        stream_.check(pa_stream_connect_record(stream_.get(), device.name.c_str(), &buffer, flags) == 0);
        stream_.awaitReady();
    }

    SampleFormat format() const override { return kFormat; }
    std::vector<Sample> read() override {
        stream_.turn();
        std::vector<Sample> samples;
        for (;;) {
            const void* data = nullptr;
            std::size_t bytes = 0;
            stream_.check(pa_stream_peek(stream_.get(), &data, &bytes) == 0);
            if (bytes == 0) return samples;
            // A gap in the recording has a length but no data.
            if (const auto* first = static_cast<const Sample*>(data))
                samples.insert(samples.end(), first, first + bytes / sizeof(Sample));
            pa_stream_drop(stream_.get());
        }
    }

private:
    Stream stream_{"Listening"};
};

class PulseOutput : public Output {
public:
    PulseOutput() {
        const pa_buffer_attr buffer = bufferOf(kOutputSeconds);
        const auto flags = static_cast<pa_stream_flags_t>(PA_STREAM_ADJUST_LATENCY | PA_STREAM_INTERPOLATE_TIMING |
                                                          PA_STREAM_AUTO_TIMING_UPDATE);
        stream_.check(pa_stream_connect_playback(stream_.get(), nullptr, &buffer, flags, nullptr, nullptr) == 0);
        stream_.awaitReady();
    }

    SampleFormat format() const override { return kFormat; }
    bool waitForRoom() override {
        // The latency is not known until the first report has come.
        const auto ready = [&] {
            return pa_stream_writable_size(stream_.get()) > 0 && pa_stream_get_timing_info(stream_.get()) != nullptr;
        };
        if (!ready()) stream_.turn();
        return ready();
    }
    double write(std::span<const Sample> samples) override {
        stream_.check(
            pa_stream_write(stream_.get(), samples.data(), samples.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE) == 0);
        pa_usec_t latency = 0;
        if (pa_stream_get_latency(stream_.get(), &latency, nullptr) != 0) return kOutputSeconds;
        return static_cast<double>(latency) / PA_USEC_PER_SEC;
    }

private:
    Stream stream_{"Playing"};
};

struct Survey {
    std::string defaultSource;
    std::string defaultSink;
    std::vector<Device> devices;
};

std::string orEmpty(const char* text) {
    return text != nullptr ? text : "";
}

void noteDefaults(pa_context* /*context*/, const pa_server_info* server, void* data) {
    if (server == nullptr) return;
    Survey& survey = *static_cast<Survey*>(data);
    survey.defaultSource = orEmpty(server->default_source_name);
    survey.defaultSink = orEmpty(server->default_sink_name);
}

void noteSource(pa_context* /*context*/, const pa_source_info* source, int /*last*/, void* data) {
    if (source == nullptr) return;
    Survey& survey = *static_cast<Survey*>(data);
    const bool monitor = source->monitor_of_sink != PA_INVALID_INDEX;
    const bool isDefault =
        monitor ? orEmpty(source->monitor_of_sink_name) == survey.defaultSink : source->name == survey.defaultSource;
    survey.devices.push_back(
        {source->name, source->description != nullptr ? source->description : source->name, monitor, isDefault});
}

class PulseBackend : public Backend {
public:
    std::vector<Device> devices() const override {
        Survey survey;
        const Connection server;
        server.complete(pa_context_get_server_info(server.context(), noteDefaults, &survey));
        server.complete(pa_context_get_source_info_list(server.context(), noteSource, &survey));
        return survey.devices;
    }
    std::unique_ptr<Input> record(const Device& device) const override { return std::make_unique<PulseInput>(device); }
    std::unique_ptr<Output> play() const override { return std::make_unique<PulseOutput>(); }
};

}  // namespace

std::unique_ptr<Backend> pulseBackend() {
    const Connection answers;
    return std::make_unique<PulseBackend>();
}

}  // namespace chromalife::sound

#else

std::unique_ptr<chromalife::sound::Backend> chromalife::sound::pulseBackend() {
    return nullptr;
}

#endif
