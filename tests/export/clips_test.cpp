// Lengths, moves, loops, eased frames and sound in `render`, with ffmpeg as the judge.
#include <fmt/core.h>

#include <cmath>
#include <cstring>
#include <filesystem>
#include <set>

#include "cli/program.hpp"
#include "export/decoded.hpp"

namespace chromalife::testing {
namespace {

using Frames = std::vector<std::string>;

/// A GIF of this has few enough colours to be exact.
constexpr std::string_view kBare = "--look plain --mode monochrome";

class Clips : public GpuProgramTest {
protected:
    void SetUp() override {
        GpuProgramTest::SetUp();
        REQUIRE_OR_SKIP(isInstalled("ffprobe") && isInstalled("ffmpeg"), "ffmpeg is needed");
    }

    Frames gifOf(const std::string& flags) {
        outputOf("render -o a.gif " + flags);
        return decodedFrames(folder.pathOf("a.gif"));
    }
    Frames bareGifOf(const std::string& flags) { return gifOf(fmt::format("{} {}", kBare, flags)); }
    std::string probe(const std::string& name, const std::string& streams, const std::string& entries) const {
        return probed(folder.pathOf(name), streams, entries);
    }

    /// The step from the last frame to the first is within the range of all the others. Without --loop it is far out.
    void expectNoSeam(const std::string& flags) {
        const std::string line = flags + " --resolution 64x48 --seconds 3 --fps 10";
        const Frames looped = gifOf(line + " --loop");
        ASSERT_EQ(looped.size(), 30U);
        const std::vector<double> changes = changesIn(looped);
        EXPECT_GT(changes.front(), 0);
        // A GIF's first frame has other errors of colour than its last.
        EXPECT_LT(differenceOf(looped.back(), looped.front()).mean, 1.1 * changes.back());
        const Frames cut = gifOf(line);
        EXPECT_GT(differenceOf(cut.back(), cut.front()).mean, 1.5 * changesIn(cut).back());
    }

    /// Two seconds, with a click of 5 ms that starts after one.
    void writeClick(const std::string& name) const {
        ASSERT_EQ(runToEnd({{"ffmpeg", "-v", "error", "-f", "lavfi", "-i",
                             "aevalsrc='between(t,1,1.005)*0.9*cos(2*PI*2000*t)':s=44100:d=2", folder.pathOf(name)}})
                      .exitCode,
                  0);
    }
    /// At 48 kHz.
    std::vector<float> soundOf(const std::string& name) const {
        const std::string raw = runToEnd({{"ffmpeg", "-v", "error", "-i", folder.pathOf(name), "-ac", "1", "-ar",
                                           "48000", "-f", "f32le", "-"}})
                                    .output;
        std::vector<float> samples(raw.size() / sizeof(float));
        std::memcpy(samples.data(), raw.data(), raw.size());
        return samples;
    }
    /// When a player shows or sounds each frame of a stream.
    std::vector<double> timesOf(const std::string& name, const std::string& stream) const {
        std::istringstream lines(probe(name, stream, "frame=best_effort_timestamp_time"));
        std::vector<double> times;
        for (std::string line; lines >> line;) times.push_back(std::stod(line));
        return times;
    }
};

int brightestIn(const std::string& frame) {
    return differenceOf(frame, std::string(frame.size(), '\0')).largest;
}

std::size_t coloursIn(const Frames& frames) {
    std::set<std::string> colours;
    for (const std::string& frame : frames) {
        for (std::size_t at = 0; at < frame.size(); at += 3) colours.insert(frame.substr(at, 3));
    }
    return colours.size();
}

/// The column of the centre of a frame's light.
double middleOfLight(const std::string& frame, int width) {
    double sum = 0;
    double moment = 0;
    for (std::size_t at = 0; at < frame.size(); ++at) {
        const double light = std::pow(static_cast<std::uint8_t>(frame[at]), 2.2);
        sum += light;
        moment += light * (static_cast<double>(at / 3 % width) + 0.5);
    }
    return moment / sum;
}

TEST_F(Clips, HaveALengthInSecondsAndASizeByName) {
    outputOf("render glider --resolution 32x32 --seconds 1.5 --fps 24 -o a.mp4");
    EXPECT_EQ(probe("a.mp4", "v", "stream=nb_read_frames"), "36\n");
    EXPECT_EQ(bareGifOf("glider --resolution 32x32 --seconds 0.5 --fps 100").size(), 25U) << "at a GIF's fastest";
    for (const auto& [name, sides] : {std::pair{"720p", "1280,720\n"}, {"Upright", "1080,1920\n"}}) {
        outputOf(fmt::format("render block {} --resolution {} -o a.png", kBare, name));
        EXPECT_EQ(probe("a.png", "v", "stream=width,height"), sides);
    }
}

TEST_F(Clips, BadRequestsNameTheirCause) {
    for (const auto& [flags, cause] : {std::pair{"--seconds 2 --frames 5", "both give the length"},
                                       {"--seconds 0", "--seconds"},
                                       {"--seconds 900000", "10,000,000 frames"},
                                       {"--resolution huge", "720p, 1080p, 4k, square, upright"},
                                       {"--step 1/0", "a fraction"},
                                       {"--to turn", "NAME=VALUE"},
                                       {"--to look=neon", "cannot glide"},
                                       {"--to tilt=200", "tilt"},
                                       {"--to interval=5", "one speed"},
                                       {"--audio default", "a device"}}) {
        expectFailure(2, fmt::format("render glider -o a.mp4 {}", flags), cause);
    }
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "a.mp4"));
    EXPECT_TRUE(mentions(chromalife("render block --resolution 8x8 --loop -o a.png").errors, "cannot loop"));
}

TEST_F(Clips, AMoveGoesFromOneViewToTheOther) {
    const std::string world = "beehive --resolution 64x48 ";
    const Frames moved = bareGifOf(world +
                                   "--frames 9 --cell-size 8 --centre 0,0 --turn 10 --to cell-size=4 "
                                   "--to centre=2,1 --to turn=30 --to tilt=20");
    ASSERT_EQ(moved.size(), 9U);
    const Frames start = bareGifOf(world + "--frames 1 --cell-size 8 --centre 0,0 --turn 10");
    const Frames end = bareGifOf(world + "--frames 1 --cell-size 4 --centre 2,1 --turn 30 --tilt 20");
    EXPECT_LT(differenceOf(moved.front(), start[0]).mean, 0.5);
    EXPECT_LT(differenceOf(moved.back(), end[0]).mean, 0.5);
    EXPECT_GT(differenceOf(start[0], end[0]).mean, 5);
}

TEST_F(Clips, ASlowPanDoesNotJerkByWholePixels) {
    // Four pixels in all.
    const Frames frames = bareGifOf("block --resolution 32x16 --cell-size 4 --centre 0,0 --to centre=1,0 --frames 21");
    EXPECT_NEAR(middleOfLight(frames.front(), 32) - middleOfLight(frames.back(), 32), 4, 0.05);
    for (std::size_t index = 5; index < 16; ++index)
        EXPECT_NEAR(middleOfLight(frames[index], 32) - middleOfLight(frames[index + 1], 32), 0.25, 0.06) << index;
}

TEST_F(Clips, ASoupFillsTheWidestView) {
    // Every cell lives, so that any black is beyond the soup.
    const std::string soup = "--rule B/S012345678 --density 1 --soup uniform --resolution 96x64 --frames 4 ";
    for (const char* move : {"--to cell-size=0.04 --to turn=40", "--edges dead --to centre=2000,0 --to turn=45"}) {
        for (const std::string& frame : bareGifOf(soup + move))
            EXPECT_EQ(frame.find(std::string(3, '\0')), std::string::npos) << move;
    }
}

TEST_F(Clips, ASoupLoops) {
    expectNoSeam("--size 32x24 --seed 3 --step 1/4");
}

TEST_F(Clips, AGunLoopsThoughItsPeriodDoesNotFit) {
    expectNoSeam("gosper-gun --step 1/3");
}

TEST_F(Clips, ASpaceshipLoopsPastAFixedCamera) {
    expectNoSeam("lightweight-spaceship --centre 0,0 --cell-size 4 --step 1/3");
}

TEST_F(Clips, AMovingCameraLoops) {
    expectNoSeam("--seed 3 --step 1/4 --cell-size 4 --to cell-size=6 --to turn=15");
}

TEST_F(Clips, DepthLoops) {
    expectNoSeam("--size 24x24 --seed 3 --step 1/4 --depth 8 --tilt 40");
}

TEST_F(Clips, CompressionPutsNoSeamIntoASlowLoop) {
    for (const std::string name : {"a.mp4", "a.webm"}) {
        outputOf("render pulsar --interval 500 --loop --seconds 1.5 --resolution 64x64 -o " + name);
        const Frames frames = decodedFrames(folder.pathOf(name));
        ASSERT_EQ(frames.size(), 45U);
        EXPECT_LT(differenceOf(frames.back(), frames.front()).mean, changesIn(frames).back()) << name;
    }
}

TEST_F(Clips, AnExactPeriodNeedsNoDissolve) {
    // A dissolve between different cells would bring shades between black and the one colour.
    const Frames gun = bareGifOf("gosper-gun --loop --resolution 160x96 --cell-size 2");
    EXPECT_EQ(gun.size(), 30U);
    EXPECT_EQ(coloursIn(gun), 2U);
    EXPECT_GT(coloursIn(bareGifOf("acorn --loop --resolution 64x48 --cell-size 2 --frames 9")), 2U);

    // Where the camera keeps up with a ship, each period is the same.
    const Frames ship = bareGifOf("glider --loop --resolution 64x48 --frames 12");
    for (std::size_t index = 4; index < 12; ++index) EXPECT_LT(differenceOf(ship[index], ship[index - 4]).mean, 0.1);

    const Outcome fitted = chromalife("render pentadecathlon --loop --resolution 32x32 --frames 28 -o a.gif");
    EXPECT_TRUE(mentions(fitted.errors, "7% faster"));
    EXPECT_EQ(probe("a.gif", "v", "stream=nb_read_frames"), "28\n");
}

TEST_F(Clips, AWholeTurnInALoopKeepsItsSpeed) {
    const Frames frames = bareGifOf("boat --resolution 48x48 --cell-size 8 --to turn=360 --loop --frames 12");
    const std::vector<double> changes = changesIn(frames);
    EXPECT_LT(changes.back(), 1.2 * changes.front());
    EXPECT_NEAR(differenceOf(frames.back(), frames.front()).mean, changes[5], 0.2 * changes[5]);
}

TEST_F(Clips, FramesBetweenGenerationsAreEasedInEveryLook) {
    for (const char* look : {"luminous", "nebula", "neon", "crisp", "plain", "paper"}) {
        const std::vector<double> changes = changesIn(gifOf(
            fmt::format("--size 12x10 --cell-size 5 --seed 3 --mode age --look {} --step 1/8 --frames 17", look)));
        EXPECT_GT(changes.front(), 0.3 * changes[8]) << look;
        // Without a haze, the curve of sRGB makes the first and the last step of a fade the largest.
        EXPECT_LT(changes.back(), (look == std::string_view("luminous") ? 1.5 : 3.5) * changes[8]) << look;
    }
}

TEST_F(Clips, AnIntervalOrAFractionOfAStepSetsThePace) {
    const std::string world = "acorn --size 24x20 --cell-size 2 --fps 10 ";
    const Frames whole = bareGifOf(world + "--frames 3");
    for (const char* pace : {"--interval 400", "--step 0.25", "--step 1/4 --interval 7"}) {
        const Frames slow = bareGifOf(world + "--frames 9 " + pace);
        for (const int generation : {0, 1, 2}) EXPECT_TRUE(slow[4 * generation] == whole[generation]) << pace;
    }
    folder.write("slow.toml", "version = 1\ninterval = 400\n");
    EXPECT_TRUE(bareGifOf(world + "--frames 9 --preset slow.toml").back() == whole[2]);
}

TEST_F(Clips, AHoldComesBeforeTheFirstGeneration) {
    const std::string world = "acorn --size 24x20 --cell-size 2 --fps 10 ";
    const Frames plain = bareGifOf(world + "--frames 3");
    for (const char* loop : {"", "--loop"}) {
        const Frames held = bareGifOf(world + "--hold 0.5 --seconds 1.5 " + loop);
        EXPECT_TRUE(held[0] == plain[0] && held[5] == plain[0] && held[6] == plain[1] && held[7] == plain[2]) << loop;
    }
}

TEST_F(Clips, CalmBoundsTheFlashing) {
    const std::string world = "blinker --size 8x8 --frames 20 --fps 20 ";
    const Frames calm = bareGifOf(world + "--calm");
    EXPECT_TRUE(calm[0] == bareGifOf(world)[0]);
    // 1.2 of the range in a second, and the few levels that a GIF leaves for a later frame.
    for (std::size_t index = 1; index < calm.size(); ++index)
        EXPECT_LE(differenceOf(calm[index - 1], calm[index]).largest, 1.2 * 255 / 20 + 5);
    EXPECT_GT(differenceOf(calm.front(), calm.back()).largest, brightestIn(calm[0]) / 8);

    const Frames looped = bareGifOf("--size 12x12 --seed 3 --frames 20 --fps 20 --calm --loop");
    for (std::size_t index = 0; index < looped.size(); ++index)
        EXPECT_LE(differenceOf(looped[index], looped[(index + 1) % looped.size()]).largest, 16 + 5) << index;
}

TEST_F(Clips, AVideoCarriesItsSoundInStep) {
    writeClick("click.wav");
    // The one cell dies in frame 25, which is shown when the click sounds.
    folder.write("cell.lif", "#Life 1.06\n0 0\n");
    const std::string line =
        fmt::format("render cell.lif {} --size 4x4 --fps 25 --hold 0.96 --audio click.wav -o ", kBare);
    for (const auto& [name, codec] : {std::pair<std::string, std::string>{"a.mp4", "aac\n"}, {"a.webm", "opus\n"}}) {
        outputOf(line + name);
        EXPECT_EQ(probe(name, "a", "stream=codec_name"), codec);
        const Frames frames = decodedFrames(folder.pathOf(name));
        ASSERT_EQ(frames.size(), 50U) << "as long as the sound";
        EXPECT_GT(differenceOf(frames[24], frames[25]).largest, 100);
        const std::vector<float> sound = soundOf(name);
        const auto click =
            std::find_if(sound.begin(), sound.end(), [](float sample) { return std::abs(sample) > 0.3; });
        const double heard = timesOf(name, "a").front() + static_cast<double>(click - sound.begin()) / 48000;
        EXPECT_NEAR(heard, timesOf(name, "v").at(25), 0.01) << name;

        outputOf(fmt::format("{}again-{}", line, name));
        EXPECT_TRUE(folder.read(name) == folder.read("again-" + name)) << name;
    }
}

TEST_F(Clips, ADamagedSoundIsCarriedButDoesNotHideAFullDisk) {
    const std::string whole = folder.pathOf("whole.mp3");
    ASSERT_EQ(runToEnd({{"ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=d=6", whole}}).exitCode, 0);
    std::string bytes = folder.read("whole.mp3");
    // So often that ffmpeg has several thousand bytes to say of it.
    for (std::size_t at = 4000; at + 250 < bytes.size(); at += 1000) bytes.replace(at, 250, 250, 'U');
    const std::string line = "render block --resolution 16x16 --fps 2 --seconds 5 --audio damaged.mp3 -o ";
    const std::string damaged = folder.write("damaged.mp3", bytes);
    outputOf(line + "a.mp4");
    EXPECT_NEAR(std::stod(probe("a.mp4", "a", "stream=duration")), 5, 0.002);

    // A limit on the size of files, in blocks of 512 bytes, which the sound passes only as the file is closed.
    environment.emplace_back("MESA_SHADER_CACHE_DISABLE=true");
    const Outcome full =
        runToEnd({{"sh", "-c", R"(ulimit -f 40 && exec "$@")", "sh", CHROMALIFE_PROGRAM, "render", "block",
                   "--resolution=16x16", "--fps=2", "--audio", damaged, "-o", folder.pathOf("a.webm")},
                  environment});
    EXPECT_EQ(full.exitCode, 3);
    EXPECT_TRUE(mentions(full.errors, "File too large"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "a.webm"));
}

TEST_F(Clips, TheSoundIsCutOrPaddedAndAGifSaysThatItHasNone) {
    writeClick("-a:b.flac");
    const std::string line = "render block --resolution 16x16 --fps 10 --audio=-a:b.flac ";
    for (const double seconds : {0.5, 3.0}) {
        outputOf(fmt::format("{}--seconds {} -o a.mp4", line, seconds));
        EXPECT_NEAR(std::stod(probe("a.mp4", "a", "stream=duration")), seconds, 0.002);
        outputOf(fmt::format("{}--seconds {} -o a.webm", line, seconds));
        EXPECT_NEAR(static_cast<double>(soundOf("a.webm").size()) / 48000, seconds, 0.002);
    }
    EXPECT_TRUE(mentions(chromalife(line + "-o a.gif").errors, "has no sound"));
}

}  // namespace
}  // namespace chromalife::testing
