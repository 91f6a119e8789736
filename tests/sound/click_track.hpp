// Sounds for tests, as mono samples from -1 to 1. It needs no library, so any test program can include it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <string>
#include <vector>

namespace chromalife::testing {

inline double sine(double hertz, double seconds) {
    return std::sin(2 * std::numbers::pi * hertz * seconds);
}

struct Sound {
    explicit Sound(double seconds, int samplesPerSecond = 44'100)
        : rate(samplesPerSecond), samples(std::lround(seconds * rate)) {}

    /// Mixes in `voice`, a function of the seconds since its start.
    template <typename Voice>
    Sound& add(double start, double seconds, double gain, Voice voice) {
        const std::size_t first = std::lround(start * rate);
        const std::size_t end = std::min<std::size_t>(first + std::lround(seconds * rate), samples.size());
        for (std::size_t index = first; index < end; ++index)
            samples[index] += gain * voice(static_cast<double>(index - first) / rate);
        return *this;
    }

    std::vector<std::int16_t> pcm() const {
        std::vector<std::int16_t> rounded;
        rounded.reserve(samples.size());
        for (const double sample : samples)
            rounded.push_back(static_cast<std::int16_t>(std::lround(std::clamp(sample, -1.0, 1.0) * 32'767)));
        return rounded;
    }

    /// The bytes of a WAV file.
    std::string wav() const {
        std::string bytes;
        const auto put = [&](std::size_t number, int size) {
            for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(number >> (8 * byte));
        };
        bytes += "RIFF";
        put(36 + 2 * samples.size(), 4);
        bytes += "WAVEfmt ";
        put(16, 4);
        put(1, 2);  // PCM
        put(1, 2);  // Channels
        put(rate, 4);
        put(std::size_t{2} * rate, 4);
        put(2, 2);
        put(16, 2);
        bytes += "data";
        put(2 * samples.size(), 4);
        for (const std::int16_t sample : pcm()) put(static_cast<std::uint16_t>(sample), 2);
        return bytes;
    }

    int rate;
    std::vector<double> samples;
};

/// A metronome, as in `folder.write("clicks.wav", ClickTrack{.seconds = 2}.wav())`. A click has bass and middle.
struct ClickTrack {
    double seconds = 4;
    double beatsPerMinute = 120;
    double first = 0;  ///< The time of the first click.
    double gain = 0.8;
    int rate = 44'100;

    std::vector<double> times() const {
        std::vector<double> all;
        const auto timeOf = [&](int beat) { return first + beat * 60 / beatsPerMinute; };
        for (int beat = 0; timeOf(beat) + 0.05 < seconds; ++beat) all.push_back(timeOf(beat));
        return all;
    }
    template <typename Voice>
    Sound of(double clickSeconds, Voice voice) const {
        Sound sound(seconds, rate);
        for (const double time : times()) sound.add(time, clickSeconds, gain, voice);
        return sound;
    }
    Sound sound() const {
        return of(0.1, [](double t) { return (sine(100, t) + sine(1000, t)) / 2 * std::exp(-t / 0.015); });
    }
    std::string wav() const { return sound().wav(); }
};

}  // namespace chromalife::testing
