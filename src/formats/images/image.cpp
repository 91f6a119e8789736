#include "formats/images/image.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/images/pixels.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

/// From 1 (as stored) to 8.
unsigned orientationIn(std::string_view exif) {
    constexpr unsigned kOrientationTag = 0x112;
    constexpr std::size_t kEntryBytes = 12;
    const bool bigEndian = exif.starts_with("MM");
    const auto numberAt = [&](std::uint64_t offset, std::size_t length) {
        std::uint32_t number = 0;
        if (offset + length > exif.size()) return number;
        for (std::size_t i = 0; i < length; ++i)
            number = number << 8U | byteAt(exif, offset + (bigEndian ? i : length - 1 - i));
        return number;
    };
    if (numberAt(2, 2) != 42) return 1;
    const std::uint64_t directory = numberAt(4, 4);
    for (std::uint32_t i = 0; i < numberAt(directory, 2); ++i) {
        const std::uint64_t entry = directory + 2 + i * kEntryBytes;
        const unsigned value = numberAt(entry + 8, 2);
        if (numberAt(entry, 2) == kOrientationTag && value >= 1 && value <= 8) return value;
    }
    return 1;
}

}  // namespace

Image blankImage(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > kMaxImageSide || width * height > kMaxImagePixels) {
        throw InputError(fmt::format("the image is too large at {}x{}: the limit is {} pixels, and {} a side", width,
                                     height, withCommas(kMaxImagePixels), withCommas(kMaxImageSide)));
    }
    return {{static_cast<int>(width), static_cast<int>(height)},
            std::vector<std::uint8_t>(width * height * kBytesPerPixel)};
}

Image upright(Image image, std::string_view exif) {
    const unsigned orientation = orientationIn(exif);
    if (orientation == 1) return image;
    const bool transposed = orientation >= 5;
    const bool fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const auto [width, height] = image.size;
    Image turned = transposed ? blankImage(height, width) : blankImage(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Pixel pixel = pixelAt(image, {fromRight ? width - 1 - x : x, fromBottom ? height - 1 - y : y});
            setPixel(turned, transposed ? Point{y, x} : Point{x, y}, pixel);
        }
    }
    return turned;
}

bool isImage(std::string_view bytes) {
    return isPng(bytes) || isJpeg(bytes);
}

Image decodeImage(std::string_view bytes) {
    if (isPng(bytes)) return decodePng(bytes);
    if (isJpeg(bytes)) return decodeJpeg(bytes);
    throw InputError("this is neither a PNG nor a JPEG image");
}

}  // namespace chromalife::formats
