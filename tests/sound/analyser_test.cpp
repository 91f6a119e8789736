#include "sound/analyser.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <random>

#include "sound/click_track.hpp"

namespace chromalife::sound {
namespace {

using testing::ClickTrack;
using testing::sine;
using testing::Sound;
using Voice = std::function<double(double)>;

/// Even in all frequencies at a `memory` of 0, and ever deeper towards 1. Its RMS is 1.
Voice noise(double memory = 0, unsigned seed = 1) {
    return [memory, random = std::mt19937(seed), last = 0.0](double) mutable {
        const double white = (static_cast<double>(random()) / std::mt19937::max() - 0.5) * std::sqrt(12);
        return last = memory * last + std::sqrt(1 - memory * memory) * white;
    };
}
Voice tone(double hertz) {
    return [=](double t) { return sine(hertz, t); };
}
Voice saw(double hertz) {
    return [=](double t) { return 2 * std::fmod(hertz * t, 1.0) - 1; };
}
Voice dying(Voice voice, double seconds) {
    return [voice = std::move(voice), seconds](double t) { return voice(t) * std::exp(-t / seconds); };
}
/// Falls from 150 Hz to 50.
double kick(double t) {
    return sine(1, 50 * t + 3 * (1 - std::exp(-t / 0.03))) * std::exp(-t / 0.08);
}
Voice hiHat() {
    return dying(
        [white = noise(), last = 0.0](double t) mutable { return -(std::exchange(last, white(t)) - last) / 3; }, 0.02);
}

/// A kick on each beat, a snare on every second, hi-hats in sixteenths, a bass line and a chord.
Sound music(const ClickTrack& beats) {
    Sound sound(beats.seconds, beats.rate);
    const double beat = 60 / beats.beatsPerMinute;
    const double gain = beats.gain;
    int count = 0;
    for (const double time : beats.times()) {
        sound.add(time, 0.4, 0.5 * gain, kick);
        if (count % 2 == 1) sound.add(time, 0.2, 0.12 * gain, dying(noise(0.6), 0.05));
        for (int part = 0; part < 4; ++part) sound.add(time + part * beat / 4, 0.1, 0.2 * gain, hiHat());
        sound.add(time, beat, 0.15 * gain, saw(std::array{55.0, 55.0, 73.4, 65.4}[count++ % 4]));
    }
    for (const double hertz : {220.0, 277.2, 329.6}) sound.add(beats.first, beats.seconds, 0.04 * gain, saw(hertz));
    return sound;
}

struct Analysis {
    explicit Analysis(const Sound& sound) {
        Analyser analyser({sound.rate, 1});
        hops = analyser.feed(sound.pcm());
        hopSeconds = analyser.hopSeconds();
    }
    /// When each was known: at the end of its hop.
    std::vector<double> beats() const {
        std::vector<double> times;
        for (std::size_t index = 0; index < hops.size(); ++index)
            if (hops[index].onBeat) times.push_back(static_cast<double>(index + 1) * hopSeconds);
        return times;
    }
    SoundSignals peaksFrom(double seconds) const {
        SoundSignals peaks;
        for (const SoundSignals& hop : std::span(hops).subspan(std::lround(seconds / hopSeconds)))
            mergeInto(peaks, hop);
        return peaks;
    }

    std::vector<SoundSignals> hops;
    double hopSeconds;
};

class Beats : public ::testing::Test {
protected:
    void expectAt(const ClickTrack& clicks, const Sound& sound) {
        const std::vector<double> found = Analysis(sound).beats();
        const std::vector<double> times = clicks.times();
        EXPECT_THAT(found, ::testing::Pointwise(::testing::DoubleNear(0.030), times))
            << clicks.beatsPerMinute << " a minute, gain " << clicks.gain << ", " << clicks.rate << " Hz";
        for (std::size_t index = 0; index < std::min(found.size(), times.size()); ++index)
            worst_ = std::max(worst_, std::abs(found[index] - times[index]));
    }
    void TearDown() override { RecordProperty("worst_microseconds", static_cast<int>(worst_ * 1e6)); }

private:
    double worst_ = 0;
};

constexpr auto kMetronomes = std::to_array<ClickTrack>({{4, 47, 0, 0.9, 44'100},
                                                        {3, 93, 0.013, 0.1, 48'000},
                                                        {3, 120, 0, 0.5, 22'050},
                                                        {2, 174, 0.3, 0.05, 16'000},
                                                        {2, 241, 0.1, 1, 96'000}});

TEST_F(Beats, OfEveryKindOfClickAreFoundWithin30Milliseconds) {
    for (const ClickTrack& clicks : kMetronomes) {
        expectAt(clicks, clicks.sound());
        expectAt(clicks, clicks.of(0.0002, [](double) { return 1; }));
        expectAt(clicks, clicks.of(0.01, tone(1000)));
        expectAt(clicks, clicks.of(0.1, tone(440)));
        expectAt(clicks, clicks.of(0.02, tone(5000)));
        expectAt(clicks, clicks.of(0.05, dying(noise(), 0.005)));
        expectAt(clicks, clicks.of(0.1, dying(tone(60), 0.03)));
        expectAt(clicks, clicks.of(0.5, kick));
    }
}

TEST_F(Beats, AreFoundBetweenAccentsAndOverNoise) {
    const ClickTrack clicks{.seconds = 5, .gain = 0.4};
    Sound sound = clicks.of(0.02, tone(800));
    for (const double bar : {0, 2, 4}) sound.add(bar, 0.02, 0.5, tone(1600));
    expectAt(clicks, sound.add(0, 5, 0.02, noise(0.9)));
}

TEST_F(Beats, OfMusicAreItsKicksAndNotItsHiHats) {
    for (const ClickTrack& beats :
         {ClickTrack{6, 70, 0, 0.9, 22'050}, ClickTrack{6, 128, 0.2, 0.03, 44'100}, ClickTrack{6, 174, 0, 0.5, 32'000}})
        expectAt(beats, music(beats));
}

TEST_F(Beats, OfASteadySoundAreOnlyItsStart) {
    const ClickTrack start{.seconds = 12, .beatsPerMinute = 1, .first = 0.5, .rate = 16'000};
    for (const Voice& voice :
         {tone(31), tone(50), tone(440), tone(6000), saw(41), saw(220), noise(), noise(0.9), noise(0.99), noise(0.999)})
        expectAt(start, Sound(start.seconds, start.rate).add(start.first, 11, 0.2, voice));
}

TEST(AnAnalyser, LetsTheBeatFallBackWithinAQuarterOfASecond) {
    const Analysis analysis(ClickTrack{.seconds = 1, .beatsPerMinute = 1}.sound());
    EXPECT_EQ(analysis.peaksFrom(0).beat, 1);
    EXPECT_GT(analysis.peaksFrom(0.1).beat, 0.2);
    EXPECT_EQ(analysis.peaksFrom(0.26).beat, 0);
    EXPECT_EQ(analysis.peaksFrom(0.95), SoundSignals{});
}

TEST(AnAnalyser, HearsNothingInAQuietRoom) {
    EXPECT_EQ(Analysis(Sound(1)).peaksFrom(0), SoundSignals{});
    EXPECT_EQ(Analysis(Sound(5).add(0, 5, 0.001, noise(0.9))).peaksFrom(0), SoundSignals{});
    const auto offset = [](double) { return 1; };
    EXPECT_EQ(Analysis(Sound(2).add(0, 2, 0.05, offset)).peaksFrom(1), SoundSignals{});
}

TEST(AnAnalyser, LightsOnlyTheBandOfATone) {
    for (const double gain : {0.02, 0.9}) {
        for (const auto& [hertz, band] :
             {std::pair(50, &SoundSignals::bass), std::pair(120, &SoundSignals::bass),
              std::pair(1000, &SoundSignals::middle), std::pair(9000, &SoundSignals::treble)}) {
            const SoundSignals peaks = Analysis(Sound(1.5).add(0, 1.5, gain, tone(hertz))).peaksFrom(1);
            EXPECT_GT(peaks.level, 0.85) << hertz;
            EXPECT_GT(peaks.*band, 0.85) << hertz;
            EXPECT_EQ(peaks.bass + peaks.middle + peaks.treble, peaks.*band) << hertz;
        }
    }
}

TEST(AnAnalyser, UsesTheRangeForQuietAndLoudMusicAlike) {
    for (const double gain : {0.03, 1.0}) {
        const Analysis analysis(music({.gain = gain}));
        for (const auto signal :
             {&SoundSignals::level, &SoundSignals::bass, &SoundSignals::middle, &SoundSignals::treble}) {
            const auto [least, most] = std::ranges::minmax(std::span(analysis.hops).last(250), {}, signal);
            EXPECT_GT(most.*signal, 0.8) << gain;
            EXPECT_LE(most.*signal, 1) << gain;
            EXPECT_GT(most.*signal - least.*signal, 0.3) << gain;
        }
    }
}

TEST(AnAnalyser, TurnsAQuietPieceUpAfterALoudOne) {
    const Sound sound = Sound(13, 8000).add(0, 1, 0.9, tone(440)).add(1, 12, 0.09, tone(440));
    const Analysis analysis(sound);
    EXPECT_LT(analysis.hops[std::lround(2 / analysis.hopSeconds)].level, 0.2);
    EXPECT_GT(analysis.hops.back().level, 0.9);
}

TEST(AnAnalyser, GivesTheSameSignalsInWhateverPortionsTheSoundComes) {
    const Sound sound = music({.seconds = 1});
    const std::vector<Sample> samples = sound.pcm();
    Analyser analyser({sound.rate, 1});
    std::vector<SoundSignals> hops;
    std::mt19937 random(1);
    for (std::span rest(samples); !rest.empty();) {
        const std::size_t count = std::min<std::size_t>(random() % 900, rest.size());
        for (const SoundSignals& hop : analyser.feed(rest.first(count))) hops.push_back(hop);
        rest = rest.subspan(count);
    }
    EXPECT_EQ(hops, Analysis(sound).hops);
}

}  // namespace
}  // namespace chromalife::sound
