#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "sound/decoder.hpp"

namespace chromalife::sound {

/// A sound file of any length, over and over without a gap. It throws what a Decoder does.
class Repeater {
public:
    /// Reads the start of the file, so that one that is no sound fails here.
    Repeater(std::filesystem::path path, SampleFormat format);

    /// At most so many samples, and at least one. They last until the next call.
    std::span<const Sample> next(std::size_t count);

private:
    std::size_t capacity() const;
    /// Fills the buffer, as far as the file goes.
    void decode();

    std::filesystem::path path_;
    SampleFormat format_;
    std::optional<Decoder> decoder_;  ///< None if the whole file is in the buffer.
    std::vector<Sample> buffer_;
    std::size_t position_ = 0;
    bool ending_ = false;  ///< The buffer holds the end of the file, and the decoder is at its start again.
};

}  // namespace chromalife::sound
