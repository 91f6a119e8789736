// Frames go in, and giflib's decoder or ffmpeg says what came out.
#include "export/encoder.hpp"
#include "platform/child_process.hpp"

#include <gif_lib.h>

#include <cmath>

#include "core/messages.hpp"
#include "export/gif_palette.hpp"
#include "export/icon.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {
namespace {

using exporting::Rgb;
using Pixels = std::vector<std::uint8_t>;

template <typename ColourAt>
formats::Image imageOf(Size size, ColourAt colourAt) {
    formats::Image image{size, {}};
    for (int index = 0; index < size.area(); ++index) {
        const Rgb colour = colourAt(index % size.width, index / size.width);
        image.rgba.insert(image.rgba.end(), {colour[0], colour[1], colour[2], 255});
    }
    return image;
}

Rgb rgbOf(int red, int green, int blue) {
    return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green), static_cast<std::uint8_t>(blue)};
}

int largestError(const Pixels& found, const Pixels& wanted) {
    int largest = found.size() == wanted.size() ? 0 : 255;
    for (std::size_t at = 0; at < std::min(found.size(), wanted.size()); ++at)
        largest = std::max(largest, std::abs(found[at] - wanted[at]));
    return largest;
}

struct PlayedGif {
    std::vector<Pixels> frames;
    int hundredths = 0;
};

/// What a viewer has on its screen after each frame.
PlayedGif play(const std::string& path) {
    GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
    if (gif == nullptr) return {};
    EXPECT_EQ(DGifSlurp(gif), GIF_OK);
    PlayedGif played;
    Pixels screen(4 * gif->SWidth * gif->SHeight, 255);
    for (int index = 0; index < gif->ImageCount; ++index) {
        GraphicsControlBlock controls{};
        DGifSavedExtensionToGCB(gif, index, &controls);
        const GifImageDesc& box = gif->SavedImages[index].ImageDesc;
        for (int at = 0; at < box.Width * box.Height; ++at) {
            const int entry = gif->SavedImages[index].RasterBits[at];
            if (entry == controls.TransparentColor) continue;
            const GifColorType colour = box.ColorMap->Colors[entry];
            const int place = (box.Top + at / box.Width) * gif->SWidth + box.Left + at % box.Width;
            std::copy_n(Rgb{colour.Red, colour.Green, colour.Blue}.begin(), 3, &screen[4 * place]);
        }
        played.frames.push_back(screen);
        played.hundredths += controls.DelayTime;
    }
    DGifCloseFile(gif, nullptr);
    return played;
}

class Encoding : public ::testing::Test {
protected:
    std::string encode(const char* name, const std::vector<formats::Image>& images, int fps = 30) const {
        const auto encoder = exporting::openEncoder(folder.pathOf(name), images.front().size, fps);
        for (const formats::Image& image : images) encoder->add({image});
        encoder->finish();
        return folder.pathOf(name);
    }

    ScratchFolder folder;
};

TEST_F(Encoding, AGifOfFewColoursIsExactAndKeepsEveryFrameAndItsRate) {
    std::vector<formats::Image> images;
    images.reserve(30);
    for (int frame = 0; frame < 30; ++frame) {
        // It moves in every other frame, and the 200 colours of its background stand still.
        images.push_back(imageOf({21, 10}, [&](int x, int y) {
            return x == frame / 2 && y > 3 ? rgbOf(255, 0, 16 * x) : rgbOf(8 * x, 20 * y, 7);
        }));
    }
    const PlayedGif played = play(encode("out.gif", images));
    ASSERT_EQ(played.frames.size(), 30U);
    for (int frame = 0; frame < 30; ++frame) EXPECT_EQ(played.frames[frame], images[frame].rgba) << frame;
    EXPECT_EQ(played.hundredths, 100);
    EXPECT_TRUE(mentions(folder.read("out.gif"), std::string_view("NETSCAPE2.0\3\1\0\0", 15)));
}

TEST_F(Encoding, AGifFollowsASlowFadeToItsEnd) {
    std::vector<formats::Image> images;
    for (int level = 90; level >= 0; --level)
        images.push_back(imageOf({4, 4}, [&](int, int) { return rgbOf(level, level, level); }));
    const PlayedGif played = play(encode("out.gif", images));
    ASSERT_EQ(played.frames.size(), images.size());
    for (std::size_t frame = 0; frame < images.size(); ++frame)
        EXPECT_LE(largestError(played.frames[frame], images[frame].rgba), 3) << frame;
}

TEST_F(Encoding, AGifPaletteIsAsGoodAsAnEvenLatticeLaidOnTheColoursThatAreThere) {
    // 16x16 entries on this square of 65,536 colours would be 16 apart, which leaves a root mean square of 16 /
    // sqrt(12) = 4.6 in each of two channels. The fixed palette of the web would leave 14.7.
    const formats::Image image = imageOf({256, 256}, [](int x, int y) { return rgbOf(x, y, 40); });
    const PlayedGif played = play(encode("out.gif", {image}));
    ASSERT_EQ(played.frames.size(), 1U);
    double squares = 0;
    for (std::size_t at = 0; at < image.rgba.size(); ++at)
        squares += std::pow(played.frames[0][at] - image.rgba[at], 2);
    EXPECT_LT(std::sqrt(squares / (2 * 256 * 256)), 4.8);
}

TEST_F(Encoding, AnIconHoldsAPngOfEachSizeAveragedAsLight) {
    encode("out.ico", {imageOf({256, 256}, [](int x, int /*y*/) { return x % 2 == 0 ? Rgb{255, 255, 255} : Rgb{}; })});
    const std::string bytes = folder.read("out.ico");
    const auto wordAt = [&](std::size_t at) {
        std::size_t word = 0;
        for (std::size_t index = 4; index-- > 0;) word = word << 8U | static_cast<std::uint8_t>(bytes.at(at + index));
        return word;
    };
    ASSERT_EQ(bytes.substr(0, 6), std::string("\0\0\1\0\6\0", 6));
    std::size_t entry = 6;
    for (const int side : {16, 32, 48, 64, 128, 256}) {
        EXPECT_EQ(static_cast<std::uint8_t>(bytes[entry]), side % 256);
        const formats::Image image = formats::decodeImage(bytes.substr(wordAt(entry + 12), wordAt(entry + 8)));
        EXPECT_EQ(image.size, (Size{side, side}));
        // Half of white's light is 188 in sRGB.
        EXPECT_TRUE(side > 128 || side == 48 || image.rgba[0] == 188) << side;
        entry += 16;
    }
}

TEST_F(Encoding, VideoComesBackInItsOwnColoursByItsTags) {
    REQUIRE_OR_SKIP(isInstalled("ffmpeg"), "ffmpeg is needed");
    // Converted by one standard and read by the other, this green would be some 30 levels out.
    const formats::Image image = imageOf({64, 48}, [](int, int) { return Rgb{40, 220, 60}; });
    for (const char* name : {"out.mp4", "-odd name; $(x) %d.webm"}) {
        const std::string path = encode(name, {image, image});
        const std::string tags = runToEnd({{"ffprobe", "-v", "error", "-show_streams", "file:" + path}}).output;
        for (const char* tag :
             {"color_range=tv", "color_space=bt709", "color_primaries=bt709", "transfer=iec61966-2-1"})
            EXPECT_TRUE(mentions(tags, tag));
        const std::string raw = runToEnd({{"ffmpeg", "-v", "error", "-i", "file:" + path, "-frames:v", "1", "-pix_fmt",
                                           "rgba", "-f", "rawvideo", "-"}})
                                    .output;
        EXPECT_LE(largestError({raw.begin(), raw.end()}, image.rgba), 4) << name;
    }
}

TEST_F(Encoding, WithoutAFinishTheOldFileStaysAndNothingElseIsLeft) {
    REQUIRE_OR_SKIP(isInstalled("ffmpeg"), "ffmpeg is needed");
    for (const char* name : {"a.png", "a.gif", "a.mp4", "a.webm", "a.ico"}) {
        const std::string path = folder.write(name, "old");
        exporting::openEncoder(path, {256, 256}, 30)->add({imageOf({256, 256}, [](int x, int y) {
            return rgbOf(x, y, 0);
        })});
        EXPECT_EQ(folder.read(name), "old");
        std::filesystem::remove(path);
        EXPECT_TRUE(std::filesystem::is_empty(folder.path())) << name;
    }
}

TEST(ChildProcess, TakesInputAndGivesItsExitCodeAndErrors) {
    const auto child =
        platform::ChildProcess::start({"sh", "-c", R"(read line; echo "$line $0" >&2; exit 7)", "a 'b' $c"});
    ASSERT_TRUE(child);
    EXPECT_TRUE(child->write(Pixels{'h', 'i', '\n'}));
    EXPECT_EQ(child->wait(), 7);
    EXPECT_EQ(child->errors(), "hi a 'b' $c\n");
    EXPECT_FALSE(platform::ChildProcess::start({"chromalife-has-no-such-program"}));
}

TEST(ChildProcess, OneThatStopsReadingFailsTheWriteAndNotUs) {
    const auto child = platform::ChildProcess::start({"true"});
    ASSERT_TRUE(child);
    EXPECT_FALSE(child->write(Pixels(20'000'000)));
    EXPECT_EQ(child->wait(), 0);
}

}  // namespace
}  // namespace chromalife::testing
