// What the image decoders and the HTML reader share.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/pattern.hpp"
#include "formats/images/image.hpp"
#include "formats/read.hpp"

namespace chromalife::formats {

inline constexpr std::size_t kBytesPerPixel = 4;

struct Pixel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    friend constexpr bool operator==(Pixel, Pixel) = default;
};

inline std::size_t offsetOf(Size size, Point at) {
    return (static_cast<std::size_t>(at.y) * size.width + at.x) * kBytesPerPixel;
}
inline Pixel pixelAt(const Image& image, Point at) {
    const std::uint8_t* bytes = &image.rgba[offsetOf(image.size, at)];
    return {bytes[0], bytes[1], bytes[2], bytes[3]};
}
inline void setPixel(Image& image, Point at, Pixel pixel) {
    std::uint8_t* bytes = &image.rgba[offsetOf(image.size, at)];
    bytes[0] = pixel.red;
    bytes[1] = pixel.green;
    bytes[2] = pixel.blue;
    bytes[3] = pixel.alpha;
}

/// All transparent. Throws InputError past the limits, before it allocates.
Image blankImage(std::int64_t width, std::int64_t height);

bool isPng(std::string_view bytes);
bool isJpeg(std::string_view bytes);
Image decodePng(std::string_view bytes);
Image decodeJpeg(std::string_view bytes);

/// Turns an image as the orientation in an EXIF block says. `exif` starts at its TIFF header, and may be nonsense.
Image upright(Image image, std::string_view exif);

/// The cells have their pixels' colours, unless the image is only black and white.
Pattern patternFromPixels(const Image& image, const ImageOptions& options);

}  // namespace chromalife::formats
