#include "formats/images/image_scene.hpp"

#include <zlib.h>

#include "formats/codecs.hpp"
#include "formats/compression.hpp"
#include "formats/images/pixels.hpp"

namespace chromalife::formats {
namespace {

/// The letters' cases say that a viewer may skip the chunk, and that an editor which changes the pixels must drop it.
constexpr std::string_view kSceneChunk = "clSC";
constexpr std::size_t kSignatureBytes = 8;
/// A chunk's length, type and CRC, which is all that the closing chunk has.
constexpr std::size_t kChunkFrameBytes = 12;
/// libpng, which most viewers use, refuses a chunk of more than 8 MB.
constexpr std::size_t kMostChunkBytes = 1'000'000;

void appendWord(std::string& bytes, std::size_t word) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(word >> shift);
}

std::size_t wordAtStart(std::string_view bytes) {
    std::size_t word = 0;
    for (std::size_t at = 0; at < 4; ++at) word = word << 8U | byteAt(bytes, at);
    return word;
}

std::string sceneChunk(std::string_view data) {
    std::string chunk;
    appendWord(chunk, data.size());
    chunk.append(kSceneChunk).append(data);
    appendWord(chunk, crc32(0, reinterpret_cast<const Bytef*>(&chunk[4]), static_cast<uInt>(chunk.size() - 4)));
    return chunk;
}

}  // namespace

std::string encodePng(const Image& image, const std::optional<Scene>& scene) {
    std::string png = encodePng(image);
    if (!scene) return png;
    const std::string packed = deflated(writeSceneFile(*scene), Framing::Gzip);
    for (std::size_t start = 0; start < packed.size(); start += kMostChunkBytes) {
        png.insert(png.size() - kChunkFrameBytes, sceneChunk(std::string_view(packed).substr(start, kMostChunkBytes)));
    }
    checkOutputSize(png.size());
    return png;
}

std::optional<Scene> sceneInPng(std::string_view bytes) {
    if (!isPng(bytes) || bytes.size() < kSignatureBytes) return std::nullopt;
    std::string packed;
    for (bytes.remove_prefix(kSignatureBytes); bytes.size() >= kChunkFrameBytes;) {
        const std::size_t length = wordAtStart(bytes);
        const std::string_view type = bytes.substr(4, 4);
        if (length > bytes.size() - kChunkFrameBytes) break;
        if (type == "IEND" && !packed.empty()) return readSceneFile(Lines(inflated(packed, Framing::Gzip)));
        if (type == kSceneChunk) packed += bytes.substr(8, length);
        bytes.remove_prefix(kChunkFrameBytes + length);
    }
    return std::nullopt;
}

}  // namespace chromalife::formats
