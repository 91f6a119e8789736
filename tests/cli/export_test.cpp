// `render`'s clips and the scenes in its pictures, with ffmpeg as the judge of what was written.
#include <fmt/core.h>

#include <csignal>
#include <set>
#include <thread>

#include "cli/program.hpp"
#include "core/text.hpp"
#include "formats/images/image.hpp"
#include "platform/file_io.hpp"

namespace chromalife::testing {
namespace {

namespace fs = std::filesystem;

class Exporting : public GpuProgramTest {
protected:
    void SetUp() override {
        GpuProgramTest::SetUp();
        REQUIRE_OR_SKIP(isInstalled("ffprobe") && isInstalled("ffmpeg"), "ffmpeg is needed");
        fs::create_directory(folder.path() / "out");
    }

    /// "codec,width,height,rate,frames".
    std::string probe(const std::string& name) const {
        return runToEnd({{"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                          "stream=codec_name,width,height,r_frame_rate,nb_read_frames", "-of", "csv=p=0",
                          folder.pathOf(name)}})
            .output;
    }
    /// Each as RGBA bytes.
    std::vector<std::string> framesOf(const std::string& name, Size size) const {
        const std::string raw = runToEnd({{"ffmpeg", "-v", "error", "-i", folder.pathOf(name), "-vsync", "passthrough",
                                           "-pix_fmt", "rgba", "-f", "rawvideo", "-"}})
                                    .output;
        std::vector<std::string> frames;
        for (std::size_t at = 0; at < raw.size(); at += 4 * size.area())
            frames.push_back(raw.substr(at, 4 * size.area()));
        return frames;
    }
    std::string pixelsOf(const std::string& name) const {
        const formats::Image image = formats::decodeImage(folder.read(name));
        return {image.rgba.begin(), image.rgba.end()};
    }
    bool nothingIsLeft() const { return fs::is_empty(folder.path() / "out"); }
};

double meanDifference(const std::string& one, const std::string& other) {
    double sum = 0;
    for (std::size_t at = 0; at < one.size(); ++at)
        sum += std::abs(static_cast<std::uint8_t>(one[at]) - static_cast<std::uint8_t>(other.at(at)));
    return sum / static_cast<double>(one.size());
}

TEST_F(Exporting, EachClipHasItsSizeRateAndFrames) {
    const std::string line = "render glider --resolution 65x49 --frames 12 --fps 25 -o ";
    outputOf(line + "a.gif");
    EXPECT_EQ(probe("a.gif"), "gif,65,49,25/1,12\n");
    outputOf(line + "a.webm");
    EXPECT_EQ(probe("a.webm"), "vp9,65,49,25/1,12\n");
    EXPECT_TRUE(mentions(chromalife(line + "a.MP4").errors, "66x50"));
    EXPECT_EQ(probe("a.MP4"), "h264,66,50,25/1,12\n");

    for (const std::string ending : {".gif", ".webm", ".MP4"}) {
        outputOf(fmt::format("{}b{}", line, ending));
        EXPECT_TRUE(folder.read("a" + ending) == folder.read("b" + ending)) << ending;
    }
    outputOf("render glider -o a.ico");
    EXPECT_TRUE(mentions(probe("a.ico"), "png,16,16"));
    EXPECT_TRUE(mentions(probe("a.ico"), "png,256,256"));
}

TEST_F(Exporting, FramesShowTheGenerationsThatWereAskedFor) {
    const std::string line = "render acorn --size 24x20 --cell-size 2 --look plain --mode monochrome ";
    outputOf(line + "-g 5 --step 3 --frames 3 -o a.gif");
    const std::vector<std::string> frames = framesOf("a.gif", {48, 40});
    ASSERT_EQ(frames.size(), 3U);
    for (const int frame : {0, 1, 2}) {
        outputOf(fmt::format("{}-g {} -o a.png", line, 5 + 3 * frame));
        EXPECT_TRUE(frames[frame] == pixelsOf("a.png")) << frame;
    }
}

TEST_F(Exporting, AShipStaysInThePicture) {
    outputOf("render glider --look plain --mode monochrome --frames 3 --step 100 --resolution 80x80 -o a.gif");
    std::set<std::size_t> firstLit;
    for (const std::string& frame : framesOf("a.gif", {80, 80})) {
        firstLit.insert(frame.find_first_not_of(std::string("\0\xff", 2)));
    }
    EXPECT_EQ(firstLit.size(), 3U);
    EXPECT_FALSE(firstLit.contains(std::string::npos));
}

TEST_F(Exporting, ALargerPictureShowsAPatternLarger) {
    const auto litPixels = [&](const std::string& resolution) {
        outputOf("render block --look plain --mode monochrome -o a.png --resolution " + resolution);
        const std::string pixels = pixelsOf("a.png");
        int count = 0;
        for (std::size_t at = 0; at < pixels.size(); at += 4) count += pixels.compare(at, 3, "\0\0\0", 3) != 0 ? 1 : 0;
        return count;
    };
    EXPECT_EQ(litPixels("1440x1440"), 4 * litPixels("720x720"));
}

TEST_F(Exporting, AGifOfAnOscillatorIsOneTurnWithNoSeam) {
    const std::string line = "render pentadecathlon --size 24x24 --mode monochrome ";
    outputOf(line + "--step 6 -o a.gif");
    EXPECT_EQ(framesOf("a.gif", {96, 96}).size(), 5U);
    outputOf(line + "-o a.gif");
    const std::vector<std::string> frames = framesOf("a.gif", {96, 96});
    ASSERT_EQ(frames.size(), 15U);
    // Going round again must look like going on, trails and all: far more so than a start from nothing does.
    outputOf(line + "-g 450 -o later.png");
    outputOf(line + "-o bare.png");
    EXPECT_LT(meanDifference(frames[0], pixelsOf("later.png")),
              meanDifference(pixelsOf("bare.png"), pixelsOf("later.png")) / 4);
}

TEST_F(Exporting, APictureResumesItsWorld) {
    for (const std::string world :
         {"acorn --mode majority --mutation 0.1", "--size 50x40 --seed 9 --mode blend-wheel"}) {
        outputOf(fmt::format("render {} -g 30 --resolution 40x30 --look plain -o a.png", world));
        EXPECT_EQ(jsonOf("run a.png -g 20"), jsonOf(fmt::format("run {} -g 50", world)));
        outputOf("render a.png --resolution 40x30 -o b.png");
        EXPECT_TRUE(pixelsOf("a.png") == pixelsOf("b.png")) << "the camera and the look come too";
    }
}

TEST_F(Exporting, ALargeSceneSpansChunksThatADecoderAccepts) {
    outputOf("run --mode random -o a.chroma");
    outputOf("render a.chroma --resolution 8x8 --look plain -o a.png");
    const std::string bytes = folder.read("a.png");
    EXPECT_GE(bytes.rfind("clSC") - bytes.find("clSC"), 1'000'000U);
    EXPECT_EQ(formats::decodeImage(bytes).size, (Size{8, 8}));
    EXPECT_EQ(jsonOf("run a.png"), jsonOf("run --mode random"));
}

TEST_F(Exporting, APictureThatOnlyLooksLikeOneIsAnImage) {
    outputOf("render block --size 6x6 --cell-size 1 --look plain -g 7 -o a.png");
    std::string bytes = folder.read("a.png");
    const auto expectImage = [&](const std::string& arguments) {
        const Json opened = jsonOf("run " + arguments);
        EXPECT_EQ(opened["generation"], 0) << arguments;
        EXPECT_EQ(opened["population"], 36) << arguments;
    };
    folder.write("copy.png", formats::encodePng(formats::decodeImage(bytes)));
    expectImage("copy.png");
    expectImage("a.png --threshold 0.95");

    bytes[bytes.find("clSC") + 30] ^= 1;
    folder.write("damaged.png", bytes);
    expectImage("damaged.png");
    EXPECT_TRUE(mentions(chromalife("run damaged.png").errors, "imported as an image"));
}

TEST_F(Exporting, BadRequestsNameTheirCause) {
    for (const char* option : {"--frames 0", "--fps 0", "--fps 1000", "--step 0", "--frames 1.5"}) {
        expectFailure(2, fmt::format("render glider -o out/a.gif {}", option), "a whole number from 1");
    }
    expectFailure(3, "render glider -o nowhere/a.mp4", "no such file");
    EXPECT_TRUE(nothingIsLeft());
}

TEST_F(Exporting, AMissingOrFailingFfmpegLeavesNoFile) {
    const auto withPath = [&] {
        std::vector<std::string> changed = environment;
        changed.push_back("PATH=" + folder.path().string());
        return runToEnd({{CHROMALIFE_PROGRAM, "render", "glider", "-o", folder.pathOf("out/a.mp4")}, changed});
    };
    const Outcome missing = withPath();
    EXPECT_EQ(missing.exitCode, 3);
    EXPECT_TRUE(mentions(missing.errors, "need ffmpeg"));

    fs::permissions(folder.write("ffmpeg", "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n"), fs::perms::owner_all);
    const Outcome failing = withPath();
    EXPECT_EQ(failing.exitCode, 3);
    EXPECT_TRUE(mentions(failing.errors, "Unknown encoder"));
    EXPECT_TRUE(nothingIsLeft());
}

TEST_F(Exporting, RunningOutOfRoomLeavesNoFile) {
    // A limit on the size of files stands in for a full disk.
    environment.emplace_back("MESA_SHADER_CACHE_DISABLE=true");
    for (const std::string ending : {"gif", "mp4", "webm"}) {
        const Outcome outcome = runToEnd(
            {{"sh", "-c", R"(ulimit -f 4 && exec "$@")", "sh", CHROMALIFE_PROGRAM, "render", "--size", "32x32",
              "--look", "plain", "--engine", "reference", "--frames", "20", "-o", folder.pathOf("out/a." + ending)},
             environment});
        EXPECT_EQ(outcome.exitCode, 3) << ending;
        EXPECT_TRUE(mentions(lowerCase(outcome.errors), "file too large")) << ending;
        EXPECT_TRUE(nothingIsLeft()) << ending;
    }
}

TEST_F(Exporting, AnInterruptLeavesNoFile) {
    for (const std::string ending : {"gif", "mp4"}) {
        Process program({{CHROMALIFE_PROGRAM, "render", "--size", "16x16", "--frames", "10000000", "-o",
                          folder.pathOf("out/a." + ending)},
                         environment});
        while (nothingIsLeft() && program.running()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
        program.signal(SIGINT);
        EXPECT_EQ(program.wait(), 130);
        EXPECT_TRUE(nothingIsLeft());
    }
}

}  // namespace
}  // namespace chromalife::testing
