// What the binary fields of a scene share: little-endian numbers, in a deflate stream, in base64.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/scanning.hpp"

namespace chromalife::formats {

inline void appendNumber(std::string& bytes, std::uint64_t number, unsigned length) {
    for (unsigned i = 0; i < length; ++i) bytes += static_cast<char>(number >> 8 * i);
}

/// There must be so many bytes.
inline std::uint64_t takeNumber(std::string_view& bytes, unsigned length) {
    std::uint64_t number = 0;
    for (unsigned i = 0; i < length; ++i) number |= std::uint64_t{byteAt(bytes, i)} << 8 * i;
    bytes.remove_prefix(length);
    return number;
}

std::string packed(std::string_view bytes);
/// Throws InputError for text that is damaged, or that inflates past the limit.
std::string unpacked(std::string_view text);
/// Throws InputError if so many bytes could not be unpacked again.
void checkPackedSize(std::uint64_t bytes);

[[noreturn]] void refuseCells(std::string_view fault);

}  // namespace chromalife::formats
