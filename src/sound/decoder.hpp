#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "platform/child_process.hpp"
#include "sound/samples.hpp"

namespace chromalife::sound {

/// The first sound in a file, bit by bit, from an ffmpeg process that can open no other file and no address.
class Decoder {
public:
    static constexpr SampleFormat kFormat{};

    /// Throws InputError unless it is a plain file, and MachineError if there is no ffmpeg.
    explicit Decoder(std::filesystem::path path, int fromSecond = 0);

    /// Fills `samples`, but for the end of the sound, and returns the part that it filled. Throws InputError if the
    /// file cannot be decoded or holds no sound.
    std::span<Sample> read(std::span<Sample> samples);
    /// Whether there is any sound at all, from the second that was given. Call it in place of read().
    bool hasSound();

private:
    void finish();

    std::filesystem::path path_;
    std::unique_ptr<platform::ChildProcess> ffmpeg_;
    bool heard_ = false;
};

}  // namespace chromalife::sound
