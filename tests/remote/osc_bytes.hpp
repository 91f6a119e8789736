// OSC 1.0 as its specification spells it, with no help from liblo.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace chromalife::testing::osc {

template <typename Unsigned>
std::string bigEndian(Unsigned number) {
    std::string bytes;
    for (int shift = 8 * sizeof number - 8; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
    return bytes;
}

inline std::string text(const std::string& words) {
    return words + std::string(4 - words.size() % 4, '\0');
}
inline std::string int32(std::int32_t number) {
    return bigEndian(static_cast<std::uint32_t>(number));
}
inline std::string float32(float number) {
    return bigEndian(std::bit_cast<std::uint32_t>(number));
}

inline std::string message(const std::string& address, const std::string& types = "", const std::string& data = "") {
    return text(address) + text(',' + types) + data;
}

/// Dated in the year 2036.
inline std::string bundle(const std::vector<std::string>& elements) {
    std::string bytes = text("#bundle") + int32(-1) + int32(0);
    for (const std::string& element : elements) bytes += int32(static_cast<std::int32_t>(element.size())) + element;
    return bytes;
}

}  // namespace chromalife::testing::osc
