#include "sound/repeater.hpp"

#include <algorithm>

namespace chromalife::sound {
namespace {

/// Time enough for another ffmpeg to start, and little enough to be decoded before an output runs dry.
constexpr std::size_t kBufferSeconds = 2;

}  // namespace

Repeater::Repeater(std::filesystem::path path, SampleFormat format)
    : path_(std::move(path)), format_(format), decoder_(std::in_place, path_, format) {
    decode();
    if (buffer_.size() == capacity()) return;
    decoder_.reset();
    // A file of a few samples must not be played a few samples at a time.
    const std::vector<Sample> once = buffer_;
    while (buffer_.size() < capacity() / 2) buffer_.insert(buffer_.end(), once.begin(), once.end());
}

std::size_t Repeater::capacity() const {
    return kBufferSeconds * format_.samplesPerSecond();
}

void Repeater::decode() {
    const std::size_t kept = buffer_.size();
    buffer_.resize(capacity());
    buffer_.resize(kept + decoder_->read(std::span(buffer_).subspan(kept)).size());
}

std::span<const Sample> Repeater::next(std::size_t count) {
    if (decoder_ && !ending_ && position_ >= capacity() / 2) {
        buffer_.erase(buffer_.begin(), buffer_.begin() + static_cast<std::ptrdiff_t>(position_));
        position_ = 0;
        decode();
        ending_ = buffer_.size() < capacity();
        if (ending_) decoder_.emplace(path_, format_);
    }
    if (position_ == buffer_.size()) {
        position_ = 0;
        if (decoder_) {
            buffer_.clear();
            ending_ = false;
            decode();
        }
    }
    const auto samples = std::span(buffer_).subspan(position_, std::min(count, buffer_.size() - position_));
    position_ += samples.size();
    return samples;
}

}  // namespace chromalife::sound
