#include <fmt/core.h>

#include "core/clock.hpp"
#include "core/failure.hpp"
#include "core/text.hpp"
#include "sound/analyser.hpp"
#include "sound/backend.hpp"
#include "sound/devices.hpp"
#include "sound/source.hpp"

namespace chromalife::sound {
namespace {

class DeviceFeed : public Feed {
public:
    explicit DeviceFeed(std::string_view wanted)
        : backend_(findBackend()),
          device_(chooseDevice(backend_->devices(), wanted)),
          followsOutput_(lowerCase(wanted) == kSystemOutput) {
        try {
            open();
        } catch (const MachineError& error) {
            throw MachineError(fmt::format("cannot listen to {}: {}", device_.title, error.what()));
        }
    }

    const Device& device() const { return device_; }

    void step(Report& report) override {
        if (!input_) {
            lookAgain(report);
        } else if (failureOf([&] { listen(report); })) {
            input_.reset();
            report.setTrouble(fmt::format("{} has gone; it will be picked up when it returns", device_.title));
        }
    }

private:
    void open() {
        std::unique_ptr<Input> input = backend_->record(device_);
        analyser_.emplace(input->format());
        input_ = std::move(input);
    }

    void listen(Report& report) {
        const std::vector<SoundSignals> hops = analyser_->feed(input_->read());
        const double now = secondsNow();
        report.signals.post(hops, 0, now, now);
    }

    /// Only the same device will do, so that no microphone is opened that was not asked for.
    void lookAgain(Report& report) {
        std::this_thread::sleep_for(kLongestWait);
        if (secondsNow() < nextLook_) return;
        nextLook_ = secondsNow() + kRetrySeconds;
        const auto failure = failureOf([&] {
            if (followsOutput_) device_ = chooseDevice(backend_->devices(), kSystemOutput);
            open();
        });
        if (!failure) report.setTrouble({});
    }

    std::unique_ptr<Backend> backend_;
    Device device_;
    bool followsOutput_;
    std::unique_ptr<Input> input_;  ///< Null while the device is away.
    std::optional<Analyser> analyser_;
    double nextLook_ = 0;
};

}  // namespace

std::unique_ptr<Source> Source::listenTo(std::string_view wanted) {
    auto feed = std::make_unique<DeviceFeed>(wanted);
    const Device device = feed->device();
    return std::make_unique<Source>(device.title, device.name, std::move(feed));
}

}  // namespace chromalife::sound
