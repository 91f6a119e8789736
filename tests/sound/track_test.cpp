#include "sound/track.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "sound/click_track.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"

namespace chromalife::sound {
namespace {

using testing::ClickTrack;
using ::testing::DoubleNear;
using ::testing::HasSubstr;
using ::testing::Pointwise;
using ::testing::ThrowsMessage;

/// The starts of the frames that have a beat.
std::vector<double> beatsOf(const Track& track, double fps) {
    std::vector<double> times;
    for (int frame = 0; frame / fps < track.seconds() + 1; ++frame)
        if (track.during(frame / fps, frame / fps + 1 / fps).onBeat) times.push_back(frame / fps);
    return times;
}

class ATrack : public ::testing::Test {
protected:
    void SetUp() override { REQUIRE_OR_SKIP(testing::isInstalled("ffmpeg"), "needs ffmpeg"); }

    std::string made(const std::string& name, std::vector<std::string> words) const {
        words.insert(words.begin(), "ffmpeg");
        words.push_back(folder.pathOf(name));
        const testing::Outcome outcome = testing::runToEnd({words});
        EXPECT_EQ(outcome.exitCode, 0) << outcome.errors;
        return words.back();
    }
    static void expectRefusal(const std::string& path, const std::string& cause) {
        EXPECT_THAT([&] { Track{path}; },
                    ThrowsMessage<InputError>(::testing::AllOf(HasSubstr(path), HasSubstr(cause))));
    }

    testing::ScratchFolder folder;
};

TEST_F(ATrack, HasEachBeatInOneFrameAtAnyFrameRate) {
    const ClickTrack clicks{.seconds = 3.3, .beatsPerMinute = 133};
    const Track track(folder.write("clicks.wav", clicks.wav()));
    EXPECT_NEAR(track.seconds(), 3.3, 0.001);
    for (const double fps : {3.0, 24.0, 29.97, 50.0, 60.0, 125.0, 250.0, 1000.0})
        EXPECT_THAT(beatsOf(track, fps), Pointwise(DoubleNear(std::max(0.030, 1 / fps)), clicks.times())) << fps;
}

TEST_F(ATrack, ShowsAClickInTheFrameThatStartsWithIt) {
    const ClickTrack clicks;
    const Track track(folder.write("clicks.wav", clicks.wav()));
    for (const double fps : {24, 30, 60}) EXPECT_THAT(beatsOf(track, fps), Pointwise(DoubleNear(1e-9), clicks.times()));
    EXPECT_EQ(track.during(0.5, 0.52).beat, 1);
    EXPECT_GT(track.during(0.5301, 0.5302).bass, 0.5);
    EXPECT_EQ(track.during(4, 1e300), SoundSignals{});
    EXPECT_EQ(track.during(-1, 0), SoundSignals{});
}

TEST_F(ATrack, IsTheSameEachTime) {
    const std::string path = folder.write("http:-y %d 'é'.wav", ClickTrack{.seconds = 1}.wav());
    const Track first(path);
    const Track second(path);
    for (int frame = 0; frame < 100; ++frame)
        EXPECT_EQ(first.during(frame * 0.01, frame * 0.01 + 0.01), second.during(frame * 0.01, frame * 0.01 + 0.01));
}

TEST_F(ATrack, KeepsTimeInCompressedFiles) {
    const ClickTrack clicks{.seconds = 2, .first = 0.25};
    const std::string wav = folder.write("clicks.wav", clicks.wav());
    for (const char* name : {"clicks.mp3", "clicks.ogg", "clicks.m4a"})
        EXPECT_THAT(beatsOf(Track(made(name, {"-i", wav})), 1000), Pointwise(DoubleNear(0.030), clicks.times()))
            << name;
}

TEST_F(ATrack, SaysWhyAFileIsNoSound) {
    expectRefusal(folder.pathOf("missing.wav"), "No such file");
    expectRefusal(folder.path().string(), "not a file");
    expectRefusal(folder.write("words.wav", "These are only words."), "not a sound file");
    expectRefusal(folder.write("empty.wav", testing::Sound(0).wav()), "holds no sound");
    expectRefusal(made("mute.avi", {"-f", "lavfi", "-i", "color=size=16x16:duration=0.1"}), "holds no sound");
}

TEST_F(ATrack, FollowsNoPlaylist) {
    folder.write("clicks.wav", ClickTrack{}.wav());
    expectRefusal(folder.write("list.wav", "ffconcat version 1.0\nfile clicks.wav\n"), "not a sound file");
}

TEST_F(ATrack, RefusesAFilePastTheLimit) {
    expectRefusal(folder.write("long.wav", testing::Sound(4 * 3600 + 100, 100).wav()), "longer than 4 hours");
}

}  // namespace
}  // namespace chromalife::sound
