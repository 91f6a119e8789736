// `render --show` and `render --audio`, judged by ffmpeg.
#include "cli/program.hpp"
#include "export/decoded.hpp"
#include "sound/click_track.hpp"

namespace chromalife::testing {
namespace {

class RenderedShow : public GpuProgramTest {
protected:
    void SetUp() override {
        GpuProgramTest::SetUp();
        REQUIRE_OR_SKIP(isInstalled("ffprobe") && isInstalled("ffmpeg"), "ffmpeg is needed");
        folder.write("clicks.wav", ClickTrack{.seconds = 2, .first = 0.23}.wav());
    }
    std::vector<std::string> framesOf(const std::string& flags, const std::string& file = "clip.gif") {
        outputOf("render --resolution 64x48 --fps 10 -o " + file + ' ' + flags);
        return decodedFrames(folder.pathOf(file));
    }
    static double brightness(const std::string& frame) {
        return differenceOf(frame, std::string(frame.size(), '\0')).mean;
    }
};

TEST_F(RenderedShow, IsAsLongAsItsCuesAndFadesFromOneToTheNext) {
    folder.write(
        "set.toml",
        "[[cue]]\nseconds = 0.5\ndensity = 0\nsoup = 'uniform'\nlook = 'plain'\n"
        "[[cue]]\nseconds = 1.5\nfade = 1\ndensity = 0\nsoup = 'uniform'\nlook = 'plain'\nbackground = '#ffffff'\n");
    const std::vector<std::string> frames = framesOf("--show set.toml");
    ASSERT_EQ(frames.size(), 20U);
    EXPECT_LT(brightness(frames[5]), 1);
    for (int index = 5; index < 15; ++index)
        EXPECT_GT(brightness(frames[index + 1]), brightness(frames[index])) << index;
    EXPECT_NEAR(brightness(frames[10]), 255 * std::sqrt(0.5), 4) << "half of the light";
    EXPECT_GT(brightness(frames[15]), 254);
}

TEST_F(RenderedShow, ACueIsTheClipThatItsOptionsGiveAsFlags) {
    folder.write("set.toml",
                 "[[cue]]\nseconds = 1\nseed = 7\npreset = 'wildfire'\nlook = 'plain'\nink = '#ffffff'\ninterval = "
                 "50\ndrift = false\n");
    EXPECT_EQ(framesOf("--show set.toml"),
              framesOf("--seconds 1 --seed 7 --preset wildfire --look plain --ink #ffffff --interval 50"));
}

TEST_F(RenderedShow, DepthHasEveryGenerationAtAnyFrameRate) {
    folder.write("set.toml", "[[cue]]\nlook = 'plain'\nink = '#ffffff'\ndepth = 20\ntilt = 50\ninterval = 25\n");
    const std::string often = framesOf("--show set.toml --frames 11").back();
    EXPECT_LT(differenceOf(framesOf("--show set.toml --frames 2 --fps 1").back(), often).mean, 2);
}

TEST_F(RenderedShow, PathsAreRelativeToTheShowAndAMistakeLeavesNoFile) {
    std::filesystem::create_directory(folder.path() / "gig");
    folder.write("gig/ship.rle", "bo$2bo$3o!");
    folder.write("gig/set.toml", "[[cue]]\nseconds = 0.2\npattern = 'ship.rle'\n");
    EXPECT_EQ(framesOf("--show gig/set.toml").size(), 2U);
    folder.write("gig/ship.rle", "x = 1, y = 1, rule = B9\no!");
    expectFailure(2, "render --show gig/set.toml -o bad.gif", "line 3, key 'pattern'");
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "bad.gif"));
    // Before any display is looked for.
    folder.write("set.toml", "[[cue]]\nglow = 2\n");
    expectFailure(2, "--show set.toml", "line 2, key 'glow'");
    expectFailure(2, "--show nope", "list shows");
    expectFailure(2, "glider --show tour", "one of its cues");
    EXPECT_TRUE(mentions(outputOf("list shows"), "tour"));
}

TEST_F(RenderedShow, EachBeatActsOnTheFrameInWhichItIsHeard) {
    folder.write(
        "set.toml",
        "[[cue]]\nseconds = 2\npattern = 'blinker'\nlook = 'plain'\nmode = 'monochrome'\n[[drive]]\naction = 'step'\n");
    folder.write("drives.toml", "[[drive]]\naction = 'step'\n");
    for (const std::string flags : {"--show set.toml", "blinker --look plain --mode monochrome --show drives.toml"}) {
        const std::vector<std::string> frames = framesOf(flags + " --audio clicks.wav", "clip.mp4");
        std::vector<std::size_t> changed;
        for (std::size_t index = 1; index < frames.size(); ++index) {
            if (differenceOf(frames[index - 1], frames[index]).largest > 60) changed.push_back(index);
        }
        EXPECT_EQ(changed, (std::vector<std::size_t>{2, 7, 12, 17})) << flags;
    }
    EXPECT_EQ(probed(folder.pathOf("clip.mp4"), "a", "stream=codec_name"), "aac\n");
}

TEST_F(RenderedShow, ASoundSowsSparksInAnyWorldTheSameEachTime) {
    const std::string flags = "--size 32x24 --density 0 --audio clicks.wav";
    const std::vector<std::string> frames = framesOf(flags, "one.mp4");
    ASSERT_EQ(frames.size(), 20U);
    EXPECT_GT(brightness(frames[2]), brightness(frames[1]) + 5);
    framesOf(flags, "two.mp4");
    EXPECT_EQ(folder.read("one.mp4"), folder.read("two.mp4"));
    framesOf("--show pulse --seconds 1 --audio clicks.wav", "three.mp4");
    framesOf("--show pulse --seconds 1 --audio clicks.wav", "four.mp4");
    EXPECT_EQ(folder.read("three.mp4"), folder.read("four.mp4"));
}

TEST_F(RenderedShow, CalmBoundsCutsAndBeats) {
    folder.write("set.toml", "[[cue]]\nseconds = 1\nlook = 'plain'\n[[cue]]\nseconds = 1\nfade = 0\nlook = 'paper'\n");
    const auto largestChange = [&](const std::string& flags) {
        const std::vector<std::string> frames = framesOf("--show set.toml --audio clicks.wav " + flags);
        int largest = 0;
        for (std::size_t index = 1; index < frames.size(); ++index)
            largest = std::max(largest, differenceOf(frames[index - 1], frames[index]).largest);
        return largest;
    };
    EXPECT_GT(largestChange(""), 240);
    // 1.2 of the range a second is 31 levels a frame, and a GIF's colours are not exact.
    EXPECT_LT(largestChange("--calm"), 31 + 20);
}

}  // namespace
}  // namespace chromalife::testing
