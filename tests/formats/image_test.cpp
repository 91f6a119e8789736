#include "formats/images/image.hpp"

#include <random>

#include "core/oklch.hpp"
#include "formats/compression.hpp"
#include "formats/images/pixels.hpp"
#include "formats/reading.hpp"
#include "formats/sample_images.hpp"

namespace chromalife::formats {
namespace {

using Bytes = std::vector<std::uint8_t>;
using testing::drawn;

constexpr Pixel kBlack{0, 0, 0, 255};
constexpr Pixel kWhite{255, 255, 255, 255};
constexpr Pixel kRed{200, 30, 30, 255};

Image imageOf(const CellMap& cells, Size size, Pixel live = kBlack, Pixel dead = kWhite) {
    Image image = blankImage(size.width, size.height);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) setPixel(image, {x, y}, cells.contains({x, y}) ? live : dead);
    }
    return image;
}

/// As hard on a codec as a QR code with one pixel to a module.
CellMap noise(unsigned seed, int side) {
    std::mt19937 random(seed);
    CellMap cells;
    for (int i = 0; i < side * side; ++i) {
        if (random() % 2 == 0) cells.add({i % side, i / side});
    }
    return cells;
}

TEST(Image, BlackAndWhiteImportsExactlyAndUncoloured) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        const CellMap cells = noise(seed, 97);
        const Image image = imageOf(cells, {97, 97});
        for (const std::string& file : {encodePng(image), jpegOf(image, JpegKind::Colour),
                                        jpegOf(image, JpegKind::Grey), jpegOf(image, JpegKind::Progressive)}) {
            const Pattern pattern = patternIn(file);
            EXPECT_EQ(pattern.cells, cells);
            EXPECT_EQ(pattern.box, (Size{97, 97}));
        }
    }
}

TEST(Image, LightGreyInAJpegIsNotTakenForRipples) {
    Image image = imageOf(drawn({"O"}), {64, 8});
    for (int i = 0; i < 64; ++i) setPixel(image, {56 + i % 8, i / 8}, {200, 200, 200, 255});
    EXPECT_EQ(patternIn(jpegOf(image, JpegKind::Grey)).cells.cropped({8, 0, 56, 8}).population(), 64U);
}

TEST(Image, PixelsGiveTheirColours) {
    const std::string file = encodePng({{6, 1}, {255, 255, 0,   255, 221, 221, 221, 255, 0,   0,   0,   255,
                                                 250, 250, 248, 255, 0,   0,   255, 0,   255, 255, 255, 255}});
    const CellMap cells = patternIn(file).cells;
    EXPECT_EQ(cells.points(), drawn({"OOO"}).points());
    EXPECT_EQ(cells.colourAt({0, 0}), colourFromSrgb(255, 255, 0));
    EXPECT_EQ(patternIn(file, {.threshold = 0.5}).cells.points(), drawn({"O.O"}).points());
    EXPECT_EQ(patternIn(file, {.threshold = 1}).cells.points(), drawn({"OOOO"}).points());
    EXPECT_EQ(patternIn(file, {.invert = true}).cells.points(), drawn({"OO.O.O"}).points());
    EXPECT_EQ(patternIn(encodePng(imageOf({}, {2, 2}))).warnings.size(), 1U);
}

TEST(Image, AlphaDecidesWhenEveryOpaquePixelWouldBeDead) {
    const CellMap logo = drawn({"OO", ".O"});
    const std::string white = encodePng(imageOf(logo, {3, 2}, kWhite, {255, 255, 255, 0}));
    EXPECT_EQ(patternIn(white).cells, logo);
    EXPECT_TRUE(patternIn(white).warnings.empty());
    EXPECT_EQ(patternIn(white, {.scale = 2}).cells.population(), 12U);
    EXPECT_EQ(patternIn(encodePng(imageOf(logo, {3, 2}, kBlack, {})), {.invert = true}).cells, logo);

    Image outlined = imageOf(logo, {3, 2}, kWhite, {});
    setPixel(outlined, {0, 0}, kBlack);
    EXPECT_EQ(patternIn(encodePng(outlined)).cells, drawn({"O"}));
}

TEST(Image, ScalingUpRepeatsAndScalingDownAverages) {
    EXPECT_EQ(patternIn(encodePng(imageOf(drawn({"O.", ".O"}), {2, 2})), {.scale = 2}).cells,
              drawn({"OO..", "OO..", "..OO", "..OO"}));
    const std::string file = encodePng(imageOf(drawn({"O.", ".O"}), {4, 2}, {100, 0, 0, 255}, {200, 250, 250, 255}));
    const Pattern half = patternIn(file, {.scale = 0.5});
    EXPECT_EQ(half.box, (Size{2, 1}));
    EXPECT_EQ(half.cells.colourAt({0, 0}), colourFromSrgb(150, 125, 125));
    const std::string cutOut = encodePng(imageOf(drawn({"OO", "O."}), {2, 2}, kRed, {0, 255, 0, 0}));
    EXPECT_EQ(patternIn(cutOut, {.scale = 0.01}).cells.colourAt({0, 0}), colourFromSrgb(200, 30, 30));

    EXPECT_TRUE(fails([&] { patternIn(file, {.scale = 0}); }, "above 0"));
    EXPECT_TRUE(fails([&] { patternIn(file, {.scale = 1e5}); }, "too large at scale"));
    EXPECT_TRUE(fails([&] { patternIn(file, {.threshold = 2}); }, "from 0 to 1"));
}

TEST(Png, EveryKindOfPixel) {
    EXPECT_EQ(decodeImage(pngOf({{2, 1}, 1, 0, {0b0100'0000}})).rgba, (Bytes{0, 0, 0, 255, 255, 255, 255, 255}));
    EXPECT_EQ(decodeImage(pngOf({{1, 1}, 8, 4, {7, 9}})).rgba, (Bytes{7, 7, 7, 9}));
    EXPECT_EQ(decodeImage(pngOf({{1, 1}, 16, 2, {1, 1, 128, 128, 255, 255}})).rgba, (Bytes{1, 128, 255, 255}));
    EXPECT_EQ(decodeImage(pngOf({{2, 1}, 4, 3, {0x10}, false, {1, 2, 3, 0, 4, 5, 6, 255}})).rgba,
              (Bytes{4, 5, 6, 255, 1, 2, 3, 0}));
    const Image image = imageOf(noise(1, 11), {11, 11}, kRed, {1, 2, 3, 4});
    EXPECT_EQ(decodeImage(pngOf({image.size, 8, 6, image.rgba, true})).rgba, image.rgba);
    EXPECT_EQ(decodeImage(encodePng(image)).rgba, image.rgba);
}

TEST(Jpeg, ColourAndCmyk) {
    for (const JpegKind kind : {JpegKind::Colour, JpegKind::Cmyk}) {
        const Pixel pixel = pixelAt(decodeImage(jpegOf(imageOf({}, {8, 8}, kRed, kRed), kind)), {3, 3});
        EXPECT_NEAR(pixel.red, 200, 3);
        EXPECT_NEAR(pixel.green, 30, 3);
        EXPECT_NEAR(pixel.blue, 30, 3);
    }
}

TEST(Image, ExifOrientation) {
    // Each is how the letter is stored under that orientation, from 1 to 8.
    const std::vector<CellMap> stored{drawn({"OO", "O.", "O."}), drawn({"OO", ".O", ".O"}), drawn({".O", ".O", "OO"}),
                                      drawn({"O.", "O.", "OO"}), drawn({"OOO", "O.."}),     drawn({"O..", "OOO"}),
                                      drawn({"..O", "OOO"}),     drawn({"OOO", "..O"})};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const CellMap& cells = stored[orientation - 1];
        const Image image = imageOf(cells, cells.bounds().size());
        EXPECT_EQ(patternIn(jpegOf(image, JpegKind::Grey, exifFor(orientation))).cells, stored[0]) << orientation;
        EXPECT_EQ(patternIn(pngOf({image.size, 8, 6, image.rgba, false, {}, exifFor(orientation, false)})).cells,
                  stored[0])
            << orientation;
    }
}

TEST(Image, DamageIsRefused) {
    const Image image = imageOf(noise(2, 16), {16, 16});
    std::string png = encodePng(image);
    for (std::size_t length = 8; length < png.size(); ++length)
        EXPECT_TRUE(refused(png.substr(0, length), "cut short")) << length;
    for (const JpegKind kind : {JpegKind::Colour, JpegKind::Progressive}) {
        const std::string jpeg = jpegOf(image, kind);
        for (std::size_t length = 3; length + 2 < jpeg.size(); ++length)
            EXPECT_TRUE(refused(jpeg.substr(0, length), "cut short")) << length;
    }
    png[png.size() - 30] ^= 1;
    EXPECT_TRUE(refused(png, "damaged"));
}

TEST(Image, HugeSizeIsRefusedFromTheHeader) {
    std::string png = encodePng(imageOf({}, {1, 1}));
    png.replace(16, 8, "\0\1\0\0\0\1\0\0", 8);
    const unsigned long checksum = std::stoul(checksumOf(png.substr(12, 17)), nullptr, 16);
    for (unsigned i = 0; i < 4; ++i) png[32 - i] = static_cast<char>(checksum >> 8 * i);
    EXPECT_TRUE(refused(png, "too large at 65536x65536"));

    std::string jpeg = jpegOf(imageOf({}, {1, 1}), JpegKind::Grey);
    jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "\xea\x60\xea\x60");
    EXPECT_TRUE(refused(jpeg, "too large at 60000x60000"));
}

}  // namespace
}  // namespace chromalife::formats
