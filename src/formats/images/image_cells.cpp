#include "formats/images/image_cells.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/error.hpp"
#include "core/oklch.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/images/fill.hpp"
#include "formats/images/pixels.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

constexpr Pixel kBlack{0, 0, 0, 255};
constexpr Pixel kWhite{255, 255, 255, 255};

int darkestChannel(Pixel pixel) {
    return std::min({pixel.red, pixel.green, pixel.blue});
}
int lightestChannel(Pixel pixel) {
    return std::max({pixel.red, pixel.green, pixel.blue});
}
bool isTransparent(Pixel pixel) {
    return pixel.alpha < 128;
}

template <typename Test>
bool everyPixel(const Image& image, Test test) {
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (!test(Point{x, y}, pixelAt(image, {x, y}))) return false;
        }
    }
    return true;
}

/// JPEG leaves grey ripples beside sharp edges, far stronger than its noise on plain white. If ripples beside black are
/// all the grey there is, the picture was black and white, and this makes it so again.
void restoreBlackAndWhite(Image& image) {
    constexpr int kRipple = 80;
    constexpr int kNoise = 16;
    constexpr int kBlockSide = 8;
    const auto isDark = [](Pixel pixel) { return lightestChannel(pixel) <= kRipple; };
    const auto blockOf = [](Point at) { return Point{at.x / kBlockSide, at.y / kBlockSide}; };

    CellMap nearBlack;
    const bool twoTone = everyPixel(image, [&](Point at, Pixel pixel) {
        // Turning the image may have shifted the blocks, so a block's neighbours count as well.
        for (int down = -1; down <= 1 && isDark(pixel); ++down) nearBlack.addRun(blockOf(at) + Point{-1, down}, 3);
        const bool isGrey = lightestChannel(pixel) - darkestChannel(pixel) <= kNoise;
        return isGrey && (isDark(pixel) || darkestChannel(pixel) >= 255 - kRipple);
    });
    const auto isExplained = [&](Point at, Pixel pixel) {
        return isDark(pixel) || darkestChannel(pixel) >= 255 - kNoise || nearBlack.contains(blockOf(at));
    };
    if (!twoTone || !everyPixel(image, isExplained)) return;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x)
            setPixel(image, {x, y}, isDark(pixelAt(image, {x, y})) ? kBlack : kWhite);
    }
}

Size scaledSize(Size size, double scale) {
    if (!std::isfinite(scale) || scale <= 0)
        throw InputError(fmt::format("the image scale is {}, but must be above 0", scale));
    const double width = std::max(1.0, std::round(size.width * scale));
    const double height = std::max(1.0, std::round(size.height * scale));
    if (std::max(width, height) > kMaxImageSide || width * height > kMaxImagePixels) {
        throw InputError(fmt::format("the image is too large at scale {}: the limit is {} cells, and {} a side", scale,
                                     withCommas(kMaxImagePixels), withCommas(kMaxImageSide)));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

/// The pixels that a cell covers; at least one.
Rect footprint(Point cell, Size cells, Size pixels) {
    const auto edge = [](int index, int cellCount, int pixelCount) {
        return static_cast<int>(std::int64_t{index} * pixelCount / cellCount);
    };
    const int left = edge(cell.x, cells.width, pixels.width);
    const int top = edge(cell.y, cells.height, pixels.height);
    return {left, top, std::max(1, edge(cell.x + 1, cells.width, pixels.width) - left),
            std::max(1, edge(cell.y + 1, cells.height, pixels.height) - top)};
}

/// Weighted by alpha, because the colour of a transparent pixel is arbitrary.
Pixel meanOf(const Image& image, const Rect& area) {
    std::uint64_t red = 0;
    std::uint64_t green = 0;
    std::uint64_t blue = 0;
    std::uint64_t alpha = 0;
    for (int y = area.top; y < area.bottom(); ++y) {
        for (int x = area.left; x < area.right(); ++x) {
            const Pixel pixel = pixelAt(image, {x, y});
            red += pixel.red * pixel.alpha;
            green += pixel.green * pixel.alpha;
            blue += pixel.blue * pixel.alpha;
            alpha += pixel.alpha;
        }
    }
    if (alpha == 0) return {};
    const auto mean = [](std::uint64_t sum, std::uint64_t weight) {
        return static_cast<std::uint8_t>((sum + weight / 2) / weight);
    };
    return {mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, area.size().area())};
}

/// By the darkest channel and not by luminance, so that yellow is as alive as blue.
bool isAlive(Pixel pixel, const ImageOptions& options) {
    const int lightness = options.invert ? 255 - lightestChannel(pixel) : darkestChannel(pixel);
    return !isTransparent(pixel) && lightness < 255 && lightness <= options.threshold * 255;
}

template <typename Test>
Pattern cellsWhere(const Image& image, Size size, Test lives) {
    const bool coloured = !everyPixel(image, [](Point /*at*/, Pixel pixel) {
        return isTransparent(pixel) || lightestChannel(pixel) == 0 || darkestChannel(pixel) == 255;
    });

    Pattern pattern{.box = size};
    Pixel last;  // Converting a colour is slow, and neighbours often share one.
    Colour colour;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Pixel pixel =
                size == image.size ? pixelAt(image, {x, y}) : meanOf(image, footprint({x, y}, size, image.size));
            if (!lives(pixel)) continue;
            if (!coloured) {
                pattern.cells.add({x, y});
                continue;
            }
            if (pixel != last) colour = colourFromSrgb(pixel.red, pixel.green, pixel.blue);
            last = pixel;
            pattern.cells.add({x, y}, colour);
        }
    }
    return pattern;
}

}  // namespace

Pattern patternFromPixels(const Image& image, const ImageOptions& options) {
    const bool isShare = options.threshold >= 0 && options.threshold <= 1;
    if (!isShare)
        throw InputError(fmt::format("the image threshold is {}, but must be from 0 to 1", options.threshold));
    return cellsWhere(image, scaledSize(image.size, options.scale),
                      [&](Pixel pixel) { return isAlive(pixel, options); });
}

Image decodeCleanly(std::string_view bytes) {
    Image image = decodeImage(bytes);
    if (isJpeg(bytes)) restoreBlackAndWhite(image);
    return image;
}

Image shrunkTo(Image image, int longestSide) {
    const int longest = std::max(image.size.width, image.size.height);
    if (longest <= longestSide) return image;
    const Size size = scaledSize(image.size, 1.0 * longestSide / longest);
    Image smaller = blankImage(size.width, size.height);
    forEachCellOf({0, 0, size.width, size.height},
                  [&](Point at) { setPixel(smaller, at, meanOf(image, footprint(at, size, image.size))); });
    return smaller;
}

bool hasDarkBorder(const Image& image) {
    constexpr int kDark = 64;
    const auto [width, height] = image.size;
    int lead = 0;
    for (const Rect& side :
         {Rect{0, 0, width, 1}, Rect{0, height - 1, width, 1}, Rect{0, 0, 1, height}, Rect{width - 1, 0, 1, height}}) {
        forEachCellOf(side, [&](Point at) {
            const Pixel pixel = pixelAt(image, at);
            lead += !isTransparent(pixel) && lightestChannel(pixel) < kDark ? 1 : -1;
        });
    }
    return lead > 0;
}

Pattern patternFromImage(const Image& image, const ImageOptions& options) {
    Pattern pattern = patternFromPixels(image, options);
    if (pattern.cells.empty() && !everyPixel(image, [](Point /*at*/, Pixel pixel) { return !isTransparent(pixel); })) {
        // Such as a white logo on transparency, whose shape is all in its alpha.
        pattern = cellsWhere(image, scaledSize(image.size, options.scale), std::not_fn(isTransparent));
    }
    if (pattern.cells.empty()) {
        pattern.warnings.emplace_back("no pixel of the image became a live cell; try another threshold, or invert it");
    }
    if (options.fill) pattern.cells = filled(pattern.cells, *options.fill);
    return pattern;
}

Pattern readImage(std::string_view bytes, const ImageOptions& options) {
    return patternFromImage(decodeCleanly(bytes), options);
}

}  // namespace chromalife::formats
