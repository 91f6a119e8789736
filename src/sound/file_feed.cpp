#include <algorithm>

#include "core/clock.hpp"
#include "core/failure.hpp"
#include "platform/file_io.hpp"
#include "sound/analyser.hpp"
#include "sound/backend.hpp"
#include "sound/repeater.hpp"
#include "sound/source.hpp"

namespace chromalife::sound {
namespace {

constexpr std::size_t kBlocksASecond = 100;
/// The analyser knows of a sound about this much later. A file is read ahead, so that can be made up for.
constexpr double kAnalyserDelaySeconds = 0.016;

class FileFeed : public Feed {
public:
    explicit FileFeed(std::filesystem::path path) : path_(std::move(path)) { lookForOutput(); }

    void step(Report& report) override {
        if (!output_ && secondsNow() >= nextLook_) lookForOutput();
        report.setTrouble(silence_ ? "the file is followed in silence, since " + *silence_ : "");
        if (!waitForTurn()) return;
        const std::span<const Sample> block = file_->next(format_.rate / kBlocksASecond * format_.channels);
        // After a stall the clock goes on from now, and does not race through what it has missed.
        heardAt_ = std::max(heardAt_, secondsNow()) + static_cast<double>(block.size()) / format_.samplesPerSecond();
        useOutput([&] { heardAt_ = output_->write(block) + secondsNow(); });
        const std::vector<SoundSignals> hops = analyser_->feed(block);
        report.signals.post(hops, analyser_->hopSeconds(), heardAt_ - kAnalyserDelaySeconds, secondsNow());
    }

private:
    template <typename Use>
    void useOutput(const Use& use) {
        if (!output_ || !failureOf(use)) return;
        output_.reset();
        silence_ = "the output has gone";
    }

    bool waitForTurn() {
        bool ready = false;
        if (output_) {
            useOutput([&] { ready = output_->waitForRoom(); });
        } else {
            ready = heardAt_ < secondsNow() + kOutputSeconds;
            if (!ready) std::this_thread::sleep_for(kLongestWait);
        }
        return ready;
    }

    void lookForOutput() {
        const std::optional<std::string> failure = failureOf([&] {
            if (!backend_) backend_ = findBackend();
            output_ = backend_->play();
        });
        nextLook_ = secondsNow() + kRetrySeconds;
        if (!failure || !silence_) silence_ = failure;  // The first cause stands, so that it is told once.
        const SampleFormat format = output_ ? output_->format() : format_;
        if (file_ && format == format_) return;
        // For an output of another format, the file starts again.
        format_ = format;
        analyser_.emplace(format_);
        file_.emplace(path_, format_);
    }

    std::filesystem::path path_;
    /// Null until one is found, and then kept: another might take the sound card from a server that is restarting.
    std::unique_ptr<Backend> backend_;
    std::unique_ptr<Output> output_;
    std::optional<std::string> silence_;  ///< Why there is no output.
    SampleFormat format_;
    std::optional<Analyser> analyser_;
    std::optional<Repeater> file_;
    double heardAt_ = 0;  ///< The end of the last block, in secondsNow().
    double nextLook_ = 0;
};

}  // namespace

std::unique_ptr<Source> Source::play(const std::filesystem::path& file) {
    return std::make_unique<Source>(platform::utf8(file.filename()), "", std::make_unique<FileFeed>(file));
}

}  // namespace chromalife::sound
