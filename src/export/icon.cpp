#include "export/icon.hpp"

#include "core/oklch.hpp"

namespace chromalife::exporting {
namespace {

void appendLittleEndian(std::string& bytes, std::size_t number, int length) {
    for (int index = 0; index < length; ++index) bytes += static_cast<char>(number >> (8 * index));
}

formats::Image shrunk(const formats::Image& image, int side) {
    // In units of which a pixel of the original has `side` and a new one has `from`, all overlaps are whole.
    const int from = image.size.width;
    const auto overlap = [&](int old, int fresh) {
        return std::min((old + 1) * side, (fresh + 1) * from) - std::max(old * side, fresh * from);
    };
    const auto meanAt = [&](Point at, int channel) {
        float light = 0;
        for (int y = at.y * from / side; y * side < (at.y + 1) * from; ++y) {
            for (int x = at.x * from / side; x * side < (at.x + 1) * from; ++x) {
                light += linearFromSrgb(image.rgba[4 * (y * from + x) + channel]) *
                         static_cast<float>(overlap(x, at.x) * overlap(y, at.y));
            }
        }
        return srgbFromLinear(light / static_cast<float>(from * from));
    };
    formats::Image result{{side, side}, {}};
    for (int index = 0; index < side * side; ++index) {
        const Point at{index % side, index / side};
        result.rgba.insert(result.rgba.end(), {meanAt(at, 0), meanAt(at, 1), meanAt(at, 2), 255});
    }
    return result;
}

}  // namespace

std::vector<formats::Image> iconSizesOf(const formats::Image& image) {
    std::vector<formats::Image> images;
    images.reserve(kIconSides.size());
    for (const int side : kIconSides) images.push_back(shrunk(image, side));
    return images;
}

std::string encodeIcon(const std::vector<formats::Image>& images) {
    constexpr std::size_t kHeaderBytes = 6;
    constexpr std::size_t kEntryBytes = 16;
    std::string directory;
    std::string pictures;
    appendLittleEndian(directory, 0, 2);
    appendLittleEndian(directory, 1, 2);  // An icon, not a cursor.
    appendLittleEndian(directory, images.size(), 2);
    for (const formats::Image& image : images) {
        const std::string png = formats::encodePng(image);
        appendLittleEndian(directory, image.size.width, 1);  // 256 is written as 0.
        appendLittleEndian(directory, image.size.height, 1);
        appendLittleEndian(directory, 0, 2);   // No palette.
        appendLittleEndian(directory, 1, 2);   // Planes.
        appendLittleEndian(directory, 32, 2);  // Bits a pixel.
        appendLittleEndian(directory, png.size(), 4);
        appendLittleEndian(directory, kHeaderBytes + images.size() * kEntryBytes + pictures.size(), 4);
        pictures += png;
    }
    return directory + pictures;
}

}  // namespace chromalife::exporting
