#include "sound/source.hpp"

#include "core/clock.hpp"
#include "core/failure.hpp"
#include "platform/file_io.hpp"
#include "platform/paths.hpp"

namespace chromalife::sound {

std::string Report::trouble() const {
    const std::lock_guard lock(mutex_);
    return trouble_;
}

void Report::setTrouble(std::string trouble) {
    const std::lock_guard lock(mutex_);
    trouble_ = std::move(trouble);
}

Source::Source(std::string title, std::string device, std::unique_ptr<Feed> feed)
    : title_(std::move(title)), device_(std::move(device)), thread_([this, work = std::move(feed)] {
          const auto failure = failureOf([&] {
              while (!ending_) work->step(report_);
          });
          if (failure) report_.setTrouble(*failure);
      }) {}

Source::~Source() {
    ending_ = true;
    thread_.join();
}

SoundSignals Source::take() {
    return report_.signals.take(secondsNow());
}

bool namesFile(std::string_view fileOrDevice) {
    const std::filesystem::path path = platform::pathFromUtf8(fileOrDevice);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored) || platform::isWholePath(path)) return true;
    // Such as ".mp3" or ".flac", and not ".monitor" or the end of "USB 2.0".
    const std::size_t ending = platform::utf8(path.extension()).size();
    return fileOrDevice.starts_with('.') || ending == 4 || ending == 5;
}

}  // namespace chromalife::sound
