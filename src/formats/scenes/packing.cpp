#include "formats/scenes/packing.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/compression.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {

std::string packed(std::string_view bytes) {
    return toBase64(deflated(bytes, Framing::Bare));
}

std::string unpacked(std::string_view text) {
    const auto bytes = fromBase64(text);
    if (!bytes) refuseCells("they are not base64");
    return inflated(*bytes, Framing::Bare);
}

void checkPackedSize(std::uint64_t bytes) {
    if (bytes > kMaxInflatedBytes) {
        throw InputError(
            fmt::format("the world is too large for a scene: the limit is {} bytes each of cells and colours",
                        withCommas(kMaxInflatedBytes)));
    }
}

void refuseCells(std::string_view fault) {
    throw InputError(fmt::format("the scene's cells are damaged: {}", fault));
}

}  // namespace chromalife::formats
